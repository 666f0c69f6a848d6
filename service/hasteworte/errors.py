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


class RequestError(ValueError):
    """A request that cannot be met, with the status and the stable code that say why."""

    def __init__(
        self, status: int, code: str, detail: str, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(detail)
        self.status, self.code, self.headers = status, code, headers


class NotUnderstoodError(RequestError):
    """A handicap is no rule that we can check, or an id names nothing in the deck."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(422, code, detail)


class BusyError(RequestError):
    """Other requests take all the time there is. The same request may be sent again."""

    def __init__(self) -> None:
        super().__init__(503, "busy", "the service is busy; try again", {"Retry-After": "2"})


class DatabaseDownError(Exception):
    """The database cannot be reached, or is damaged; the log says why."""


def field_problems(errors: Iterable[Mapping[str, Any]]) -> list[FieldProblem]:
    """The first few of pydantic's errors, without the input that it would echo."""
    return [
        FieldProblem(
            field=".".join(str(step)[:50] for step in error["loc"]),
            message=error["msg"].removeprefix("Value error, "),
        )
        for error in islice(errors, 10)
    ]
