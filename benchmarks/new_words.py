"""Speed on words that neither side has met, as a multiple of that of HanTa's analysis alone."""

import time
from concurrent.futures import ProcessPoolExecutor

from common import natural_mix
from HanTa.HanoverTagger import HanoverTagger

import hasteworte

WORDS, A_CALL = 3_000, 30


def ratio(words: list[str]) -> float:
    """The two take turns, so that a slow moment of the machine hits both."""
    tagger = HanoverTagger("morphmodel_ger.pgz")
    # Loading is left out on both sides.
    tagger.analyze("Apffel")
    hasteworte.strike("z. B.", ["Apffel"])
    ours = theirs = 0.0
    for start in range(0, WORDS, A_CALL):
        read, *written = words[start : start + A_CALL]
        began = time.perf_counter()
        hasteworte.strike(read, written)
        between = time.perf_counter()
        for word in (read, *written):
            tagger.analyze(word, taglevel=3)
        ours, theirs = ours + between - began, theirs + time.perf_counter() - between
    return theirs / ours


def main() -> None:
    mixes = {"frequent words": natural_mix(), "rarer words": natural_mix(skip=40_000)}
    # A new process for each run, in which nothing is cached.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for name, words in mixes.items():
            low, median, high = sorted(pool.map(ratio, [words[n::3] for n in range(3)]))
            print(f"{name}, 5% typos: {median:.1f} × HanTa ({low:.1f} to {high:.1f})")


if __name__ == "__main__":
    main()
