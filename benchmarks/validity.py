"""Scores the files of labelled answers that are its arguments: how many are decided, and right."""

import csv
import sys
from collections import defaultdict
from pathlib import Path

import hasteworte

for name in sys.argv[1:]:
    found: dict[str, list[tuple[str, str]]] = defaultdict(list)
    with Path(name).open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            verdict = hasteworte.validate(row["task"], [row["word"]]).results[0].verdict
            for kind in ("all", row["kind"]):
                found[kind].append((verdict, row["expect"]))
    for kind, outcomes in found.items():
        right = [got == expected for got, expected in outcomes if got != "unsure"]
        decided, share = len(right) / len(outcomes), sum(right) / max(len(right), 1)
        print(f"{name} {kind:8}{len(outcomes):5}  decided {decided:.3f}  right {share:.3f}")
