"""Start-up, memory, the command line, and the costliest requests."""

import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from statistics import median
from typing import Any

from common import SERVE, call, megabytes, natural_mix, server

from hasteworte.validating.deck.own_decks import default_deck


def timed(port: int, path: str, body: Any = None) -> tuple[float, int]:
    began = time.perf_counter()
    status, _ = call(port, path, body)
    return time.perf_counter() - began, status


def costly_requests(words: list[str]) -> dict[str, tuple[str, Any]]:
    chance = random.Random(5)
    noise = ["".join(chance.choices("aeinrstlmb", k=200)) for _ in range(1000)]
    phrases = [
        " ".join("".join(chance.sample(words, 6))[:44] for _ in range(5))[:200] for _ in range(1000)
    ]
    sheets = [{"name": "", "words": words[500:1000]}]
    return {
        "1,000 unknown words of 200 letters": ("/strike", {"read": "Ei", "words": noise}),
        "1,000 phrases of unknown compounds": ("/strike", {"read": "Ei", "words": phrases}),
        "the same for /validate": ("/validate", {"task": "Tiere", "words": phrases[::-1]}),
        "250,000 ordinary pairs": ("/strike/round", {"read": words[:500], "sheets": sheets}),
        "250,000 related pairs": (
            "/strike/duplicates",
            {"words": [f"{w}haus" for w in words[:707]]},
        ),
    }


def under_load(port: int, words: list[str]) -> None:
    for name, request in costly_requests(words).items():
        with ThreadPoolExecutor(1) as pool:
            costly, beside = pool.submit(timed, port, *request), [0.0]
            while not costly.done():
                beside.append(timed(port, "/strike?read=Hund&word=Hunde")[0])
                time.sleep(0.01)
        duration, status = costly.result()
        print(f"{name}: {status} after {duration:.2f} s; beside it {max(beside) * 1000:.0f} ms")


def memory(port: int, pid: int, words: list[str], count: int) -> None:
    chance, seen, deck = random.Random(6), [], default_deck()
    for each in (*deck.tasks.values(), *deck.categories.values()):
        assert call(port, "/validate", {"task": each.text, "words": ["Gnu"]})[0] == 200
    for sent in range(0, count, 200):
        fresh = [f"{chance.choice(words)} {chance.choice(words)}" for _ in range(200)]
        path, fields = (
            ("/strike", {"read": "Ei"}) if sent % 2000 else ("/validate", {"task": "Tiere"})
        )
        assert call(port, path, fields | {"words": fresh})[0] == 200
        if (sent + 200) % (count // 5) == 0:
            seen.append(megabytes(pid))
    print(f"memory in MB after each fifth of {count:,} new answers: {seen}")


def shared_lexicon() -> None:
    with server([*SERVE, "--workers", "2"]) as (_, pid, _):
        time.sleep(3)
        for worker in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            maps = Path(f"/proc/{worker}/maps").read_text().splitlines()
            if modes := {line.split()[1] for line in maps if line.endswith(".marisa")}:
                print(f"a worker maps the lexicon as {', '.join(modes)} (s is shared)")


def command_line() -> None:
    """In turns, so that a slow moment of the machine hits all."""
    commands = {
        "spaCy alone": ["-c", "import spacy; spacy.blank('de')"],
        "hasteworte strike": ["-m", "hasteworte", "strike", "Doktor", "Doktorhut"],
        "hasteworte validate": ["-m", "hasteworte", "validate", "Obstsorten mit A", "Apfel"],
    }
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _, (name, arguments) in product(range(7), commands.items()):
        began = time.perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        times[name].append(time.perf_counter() - began)
    for name, own in times.items():
        print(f"{name}: {median(own):.2f} s, {median(own) / median(times['spaCy alone']):.2f} ×")


def main() -> None:
    command_line()
    words = natural_mix()
    with server() as (port, pid, ready):
        time.sleep(1)
        print(f"ready after {ready:.1f} s, with {megabytes(pid)} MB")
        under_load(port, words)
        memory(port, pid, words, int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
    shared_lexicon()


if __name__ == "__main__":
    main()
