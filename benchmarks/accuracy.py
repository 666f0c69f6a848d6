"""Scores the file of labelled pairs that is its argument, by kind and beside the baseline."""

import csv
import math
import sys
from pathlib import Path

from baseline import Baseline

import hasteworte


def share(hits: list[bool]) -> str:
    """With its 95% Wilson interval."""
    count, z = len(hits), 1.96
    rate = sum(hits) / count
    middle = (rate + z * z / (2 * count)) / (1 + z * z / count)
    width = z * math.sqrt(rate * (1 - rate) / count + (z / (2 * count)) ** 2) / (1 + z * z / count)
    return f"{rate:.3f} ({abs(middle - width):.3f}–{middle + width:.3f})"


def main(path: Path) -> None:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    baseline = Baseline()
    results = [
        hasteworte.strike(r["read"], [r["written"]], task=r["task"] or None).results[0]
        for r in rows
    ]
    labels = [row["expect"] == "strike" for row in rows]
    judges = [
        [each.strike for each in results],
        [baseline.strikes(r["read"], r["written"]) for r in rows],
    ]
    print("| | Pairs | hasteworte | Baseline |\n|---|---|---|---|")
    lines = {
        "Precision": [
            [label for label, got in zip(labels, own, strict=True) if got] for own in judges
        ],
        "Recall": [
            [got for label, got in zip(labels, own, strict=True) if label] for own in judges
        ],
    }
    for kind in sorted({row["kind"] for row in rows}):
        places = [n for n, row in enumerate(rows) if row["kind"] == kind]
        lines[kind] = [[own[n] == labels[n] for n in places] for own in judges]
    for name, (ours, theirs) in lines.items():
        print(f"| {name} | {len(ours)} | {share(ours)} | {share(theirs)} |")
    wrong = [r.disputable for r, label in zip(results, labels, strict=True) if r.strike != label]
    right = [
        r.disputable
        for r, label in zip(results, labels, strict=True)
        if r.strike == label and r.rule not in ("part_of_read", "shared_part")
    ]
    print(f"disputable: {sum(wrong)} of {len(wrong)} errors, {sum(right)} of {len(right)} others")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
