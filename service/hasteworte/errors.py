"""Errors that callers can cause and mend."""

from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from hasteworte.schemas.common import FieldProblem


class DataError(ValueError):
    """A file cannot be used. The message names the file, the line and the cause."""

    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(f"{path}:{line}: {cause}" if line else f"{path}: {cause}")
        self.path, self.line = path, line


class TooManyPairsError(ValueError):
    """A request would compare more pairs of words than the limit allows."""


class NotUnderstoodError(ValueError):
    """A handicap is no rule that we can check, or an id names nothing in the deck."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


def field_problems(errors: Iterable[Mapping[str, Any]]) -> list[FieldProblem]:
    """The first few of pydantic's errors, without the input that it would echo."""
    return [
        FieldProblem(
            field=".".join(str(step)[:50] for step in error["loc"]),
            message=error["msg"].removeprefix("Value error, "),
        )
        for error in islice(errors, 10)
    ]
