"""The rules in process: on a whole round, on validating, and on the worst words."""

import random
import statistics
import time
import tracemalloc
from collections.abc import Callable
from functools import partial

from common import natural_mix, play_round

import hasteworte
from hasteworte.validating.deck.own_decks import default_deck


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


def scaling(words: list[str]) -> None:
    works = [partial(play_round, words[:30], words[:count]) for count in (240, 2400)]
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
            chance.sample(list(task.answers), 10) + chance.sample(words[:5000], 10)
            for _ in range(31)
        ]
        new, warm = (
            statistics.median(seconds(partial(hasteworte.validate, text, own)) for own in calls)
            for _ in range(2)
        )
        print(f"validate, 20 words, {text!r}: {warm * 1000:.2f} ms; new words {new * 1000:.1f} ms")


def worst_words(words: list[str]) -> None:
    chance = random.Random(4)
    nasty = ["ei" * n for n in (10, 22, 45, 100)] + ["ei " * 66, "e." * 100, "1-" * 100, "ä" * 200]
    nasty += ["ﷺ" * 200, "ﷺ" * 199 + "ж"]  # each character folds into fifteen letters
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
    for measure in (scaling, validation, worst_words):
        measure(mix)
