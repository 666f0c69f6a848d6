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


class TooManyPairsError(ValueError):
    """A request would compare more pairs of words than the limit allows."""


def field_problems(errors: Iterable[Mapping[str, Any]]) -> list[FieldProblem]:
    """The first few of pydantic's errors, without the input that it would echo."""
    return [
        FieldProblem(
            field=".".join(str(step)[:50] for step in error["loc"]),
            message=error["msg"].removeprefix("Value error, "),
        )
        for error in islice(errors, 10)
    ]
