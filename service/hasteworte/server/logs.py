"""Logs as one JSON object a line."""

import logging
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
        if record.exc_info:
            line["exception"] = _encodable(self.formatException(record.exc_info))
        return to_json(line | getattr(record, "fields", {}), ensure_ascii=True).decode()


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()  # a path may hold lone surrogates
