"""The rules in process: against the baseline, on a whole round, and on the worst words."""

import gc
import random
import statistics
import time
import tracemalloc
from collections.abc import Callable
from functools import partial

from baseline import Baseline
from common import natural_mix

import hasteworte
from hasteworte.german.analyser import default_analyser
from hasteworte.german.spelling import strict_key
from hasteworte.rules.striking import strike_round
from hasteworte.rules.validation.validator import default_deck
from hasteworte.schemas.strike import RoundRequest, Sheet


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def peak_memory(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def play(read: list[str], written: list[str]) -> None:
    sheets = [Sheet(name="", words=written[start::8]) for start in range(8)]
    strike_round(default_analyser(), RoundRequest(read=read, sheets=sheets))


def against_baseline(words: list[str]) -> None:
    """Each side meets each word for the first time."""
    baseline, knows = Baseline(), default_analyser().lexicon.knows
    gc.freeze()  # or one side would pay for walking through the other's tables
    correct = [word for word in words[10_100:] if knows(strict_key(word))]
    for name, new in (("correctly spelt", correct), ("with 5% typos", words[:10_100])):
        lists = [new[start : start + 101] for start in range(0, 5050, 101)]
        rounds = [new[start : start + 240] for start in range(5050, 9130, 240)]
        for shape, ours, pairs in (
            ("1 × 100", lambda own: hasteworte.strike(own[0], own[1:]), lists),
            ("30 × 240", lambda own: play(own[:30], own), rounds),
        ):
            own_time = their_time = 0.0
            for own in pairs:
                read, written = (own[:1], own[1:]) if pairs is lists else (own[:30], own)
                own_time += seconds(partial(ours, own))
                their_time += seconds(partial(baseline.all_strikes, read, written))
            print(f"new words, {name}, {shape}: {their_time / own_time:.2f} × the baseline")


def scaling(words: list[str]) -> None:
    works = [partial(play, words[:30], words[:count]) for count in (240, 2400)]
    # In turns, so that a slow moment of the machine hits both.
    turns = [[seconds(work) for work in works] for _ in range(41)]
    time_1, time_10 = map(statistics.median, zip(*turns, strict=True))
    memory_1, memory_10 = map(peak_memory, works)
    print(f"a round of 8 × 30 words: {time_1 * 1000:.1f} ms")
    print(
        f"ten times the words: time × {time_10 / time_1:.1f}, memory × {memory_10 / memory_1:.1f}"
    )


def validation(words: list[str]) -> None:
    chance, task = random.Random(3), default_deck().tasks["beim-baecker"]
    for text in (task.text, "Tiere mit B", "Dinge, die Oma mag"):
        calls = [
            chance.sample(task.answers, 10) + chance.sample(words[:5000], 10) for _ in range(31)
        ]
        new, warm = (
            statistics.median(seconds(partial(hasteworte.validate, text, own)) for own in calls)
            for _ in range(2)
        )
        print(f"validate, 20 words, {text!r}: {warm * 1000:.2f} ms; new words {new * 1000:.1f} ms")


def worst_words(words: list[str]) -> None:
    chance = random.Random(4)
    nasty = ["ei" * n for n in (10, 22, 45, 100)] + ["ei " * 66, "e." * 100, "1-" * 100, "ä" * 200]
    for length in (20, 30, 44, 88, 200):
        for _ in range(60):
            sizes = (length - 1, 43, 43, 43)
            pieces = ["".join(chance.sample(words, 30)).lower()[:size] + "x" for size in sizes]
            nasty += [pieces[0], " ".join(pieces)[:200]]
    worst = max(seconds(partial(hasteworte.strike, "Ei", [word])) for word in nasty)
    print(f"the worst of {len(nasty)} hostile words: {worst * 1000:.0f} ms")


if __name__ == "__main__":
    mix = natural_mix()
    hasteworte.validate("Obst", ["z. B.", "Apffel"])  # loads spaCy, the deck and the speller
    if not default_analyser().outlines.current:
        print("the stored outlines are out of date: run `make outlines`")
    for measure in (against_baseline, scaling, validation, worst_words):
        gc.freeze()  # as the server does with what it has loaded
        measure(mix)
