"""How well verdicts agree with labels, for `hasteworte model check` and the benchmark."""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self

from hasteworte import paths
from hasteworte.schemas.validate import Validity

SAMPLE = paths.ROOT / "data" / "model" / "sample.tsv"
# Looser than what a good model reaches, since a few dozen answers measure coarsely.
_LEAST_DECIDED = 0.25
_LEAST_RIGHT = 0.9
_MOST_REJECTED = 0.05


class Score(NamedTuple):
    decided: float  # of all answers
    right: float  # of the decided ones
    rejected: float  # of the right answers

    @classmethod
    def of(cls, outcomes: Iterable[tuple[Validity, str]]) -> Self:
        """Takes pairs of verdict and label."""
        pairs = list(outcomes)
        hits = [verdict == label for verdict, label in pairs if verdict != "unsure"]
        rejections = [verdict == "invalid" for verdict, label in pairs if label == "valid"]
        return cls(
            len(hits) / max(len(pairs), 1),
            sum(hits) / max(len(hits), 1),
            sum(rejections) / max(len(rejections), 1),
        )

    def shortcomings(self) -> list[str]:
        found = []
        if self.decided < _LEAST_DECIDED:
            found.append(f"it decides less than {_LEAST_DECIDED:.0%}")
        if self.decided and self.right < _LEAST_RIGHT:
            found.append(f"less than {_LEAST_RIGHT:.0%} of its verdicts are right")
        if self.rejected > _MOST_REJECTED:
            found.append(f"it rejects more than {_MOST_REJECTED:.0%} of right answers")
        return found


def read_labelled(path: Path) -> list[dict[str, str]]:
    """Rows with `task`, `word` and `expect`."""
    with path.open(encoding="utf-8", newline="") as file:
        lines = (line for line in file if not line.startswith("#"))
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
