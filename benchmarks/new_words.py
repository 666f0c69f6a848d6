"""Pairs a second on words that neither side has met, as a multiple of the baseline's."""

import csv
import gc
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from baseline import Baseline
from common import natural_mix, play_round

import hasteworte
from hasteworte.german.analyser import default_analyser

Call = tuple[list[str], list[str]]  # read, written
HARD_PAIRS = Path(__file__).parent.parent / "tests" / "cases" / "held_out" / "hard_pairs.tsv"


def ratio(calls: list[Call]) -> float:
    """The two take turns, so that a slow moment of the machine hits both."""
    baseline = Baseline()
    # Loading is left out on both sides.
    baseline.strikes("z. B.", "Apffel")
    hasteworte.strike("z. B.", ["Apffel"])
    gc.freeze()  # or one side would pay for walking through the other's tables
    ours = theirs = 0.0
    for read, written in calls:
        began = time.perf_counter()
        if len(read) == 1:
            hasteworte.strike(read[0], written)
        else:
            play_round(read, written)
        between = time.perf_counter()
        baseline.all_strikes(read, written)
        ours, theirs = ours + between - began, theirs + time.perf_counter() - between
    return theirs / ours


def cut(words: list[str], size: int) -> list[list[str]]:
    return [words[start : start + size] for start in range(0, len(words) - size + 1, size)]


def main() -> None:
    if not default_analyser().outlines.current:
        print("the stored outlines are out of date: run `make outlines`")
    cases: dict[str, list[Call]] = {}
    mixes = {
        "5% typos": natural_mix(),
        "no typos": natural_mix(typos=0),
        "rarer words, 5% typos": natural_mix(skip=40_000),
    }
    for name, words in mixes.items():
        cases[f"1 × 100, {name}"] = [(own[:1], own[1:]) for own in cut(words, 101)]
        cases[f"30 × 240, {name}"] = [(own[:30], own) for own in cut(words, 240)]
        cases[f"1 × 1, {name}"] = [(own[:1], own[1:]) for own in cut(words, 2)]
    with HARD_PAIRS.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        cases["1 × 1, hard pairs"] = [([row["read"]], [row["written"]]) for row in rows]
    # A new process for each run, in which nothing is cached.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for name, calls in cases.items():
            low, _, median, _, high = sorted(pool.map(ratio, [calls] * 5))
            print(f"{name}: {median:.2f} × the baseline ({low:.2f} to {high:.2f})")


if __name__ == "__main__":
    main()
