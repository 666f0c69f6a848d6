"""Uvicorn's HTTP protocol, with limits on a request's time and head, and without upgrades."""

import asyncio
from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from hasteworte.server.api.problems import MEDIA_TYPE, problem

_MAX_HEAD_BYTES = 64_000
_PATIENCE_SECONDS = 10


class _Parser:
    """httptools drops the body of a request that offers an upgrade, as Java's client does.

    Such a request is parsed again without the offer, which a server is free to ignore.
    """

    def __init__(self, protocol: "Protocol") -> None:
        self._protocol = protocol
        self._begin()

    def _begin(self) -> None:
        self._parser = parser = httptools.HttpRequestParser(self._protocol)
        parser.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn has it
        self.get_http_version, self.get_method = parser.get_http_version, parser.get_method
        self.should_upgrade, self.should_keep_alive = (
            parser.should_upgrade,
            parser.should_keep_alive,
        )

    def feed_data(self, data: bytes) -> None:
        while True:
            try:
                return self._parser.feed_data(data)
            except httptools.HttpParserUpgrade as offer:
                method, version = self.get_method(), self.get_http_version().encode()
                if method == b"CONNECT":
                    raise httptools.HttpParserError from None
                lines = [b"%s %s HTTP/%s" % (method, self._protocol.url, version)]
                lines += [
                    b"%s: %s" % each for each in self._protocol.headers if each[0] != b"upgrade"
                ]
                data = b"\r\n".join([*lines, b"", data[offer.args[0] :]])
                self._begin()


class Protocol(HttpToolsProtocol):
    _timer: asyncio.TimerHandle | None = None
    _head_bytes = 0
    _in_head = True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.parser = _Parser(self)  # type: ignore[assignment]

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data) * self._in_head
        super().data_received(data)
        if self._in_head and self._head_bytes > _MAX_HEAD_BYTES:
            self._refuse_long_head()
        elif self._head_bytes or not self._in_head:
            self._wait()

    def on_headers_complete(self) -> None:
        if self.parser.should_upgrade():
            return
        super().on_headers_complete()
        self._stop_waiting()
        self._in_head, self._head_bytes = False, 0

    def on_message_complete(self) -> None:
        if self.parser.should_upgrade():
            return
        self._stop_waiting()
        self._in_head = True
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        if len(getattr(self, "url", b"")) > _MAX_HEAD_BYTES:
            self._refuse_long_head()
        else:
            self._refuse(400, "bad_request", "this is no valid HTTP request")

    def _refuse_long_head(self) -> None:
        detail = f"address and headers take at most {_MAX_HEAD_BYTES:,} bytes; use POST"
        self._refuse(431, "head_too_large", detail)

    def _wait(self) -> None:
        self._timer = self._timer or self.loop.call_later(_PATIENCE_SECONDS, self._refuse_slow)

    def _refuse_slow(self) -> None:
        if not self._in_head and self.cycle.response_started:
            self.transport.close()
        part = "headers" if self._in_head else "body"
        self._refuse(408, "too_slow", f"{part}: did not arrive within {_PATIENCE_SECONDS} s")

    def _stop_waiting(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _refuse(self, status: int, code: str, detail: str) -> None:
        if not self.transport.is_closing():
            body = bytes(problem(status, code, detail).body)
            head = f"HTTP/1.1 {status} {code}\r\ncontent-type: {MEDIA_TYPE}\r\n"
            head += f"content-length: {len(body)}\r\nconnection: close\r\n\r\n"
            self.transport.write(head.encode() + body)
            self.transport.close()
