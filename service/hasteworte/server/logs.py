"""Logs as one JSON object a line."""

import logging
import traceback
from collections.abc import Iterator
from contextvars import ContextVar

from pydantic_core import to_json

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

CONFIG = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "hasteworte.server.logs.JsonFormatter"}},
    "handlers": {
        "out": {"class": "logging.StreamHandler", "formatter": "json", "stream": "ext://sys.stdout"}
    },
    "root": {"handlers": ["out"], "level": "WARNING"},
    "loggers": {"uvicorn.error": {"level": "INFO"}, "hasteworte": {"level": "INFO"}},
}


class JsonFormatter(logging.Formatter):
    """A record's `fields`, if it has any, join the line."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": round(record.created, 3),
            "level": record.levelname.lower(),
            "message": _encodable(record.getMessage()),
        }
        if request := request_id.get():
            line["request_id"] = request
        if record.exc_info and (error := record.exc_info[1]):
            line["exception"] = _encodable("".join(_trace(error, set())))
        return to_json(line | getattr(record, "fields", {}), ensure_ascii=True).decode()


def _trace(error: BaseException, seen: set[int]) -> Iterator[str]:
    """Where and of what kind. Not its message, which may quote a player's word or a game's code."""
    seen.add(id(error))
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    for each in (earlier, *getattr(error, "exceptions", ())):
        if isinstance(each, BaseException) and id(each) not in seen:
            yield from _trace(each, seen)
    yield from traceback.format_tb(error.__traceback__)
    reason = f": {error.strerror}" if isinstance(error, OSError) and error.strerror else ""
    yield f"{type(error).__module__}.{type(error).__qualname__}{reason}\n"


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()  # a path may hold lone surrogates
