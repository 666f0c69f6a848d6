"""A server on loopback that speaks the chat protocol in place of a language model."""

import json
import math
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from hasteworte.validating.model.adviser import default_adviser


def completion(text, probabilities=None, finish_reason="stop"):
    choice = {"message": {"role": "assistant", "content": text}, "finish_reason": finish_reason}
    if probabilities is not None:
        top = [{"token": token, "logprob": math.log(p)} for token, p in probabilities.items()]
        choice["logprobs"] = {"content": [top[0] | {"top_logprobs": top}]}
    return {"object": "chat.completion", "choices": [choice]}


class StandIn(ThreadingHTTPServer):
    def __init__(self, beliefs):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.beliefs = beliefs  # the probability of ja by word; others get 0.5
        self.requests = []  # the body of each, with its "headers" and "path"
        self.asked = []  # (task, word) of each that asks for a verdict
        self.gate = threading.Event()  # while it is clear, requests hang
        self.gate.set()
        self.arrivals = threading.Semaphore(0)
        # May return (status, body) or (status, body, headers) to be sent instead.
        self.override = lambda request: None

    def await_requests(self, count=1):
        assert all(self.arrivals.acquire(timeout=60) for _ in range(count))

    def answer(self, request):
        self.requests.append(request)
        word = None
        if request.get("logprobs"):
            task, word = re.findall('[„"](.*?)[“"]', request["messages"][-1]["content"])[:2]
            self.asked.append((task, word))
        self.arrivals.release()
        self.gate.wait()
        yes = self.beliefs.get(word, 0.5)
        return self.override(request) or (200, completion("ja", {"ja": yes, "nein": 1 - yes}))

    def handle_error(self, request, client_address):
        """A client that gave up waiting has closed its connection."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status, body, *more = self.server.answer(
            request | {"headers": self.headers, "path": self.path}
        )
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in ({"Content-Type": "application/json"} | dict(*more)).items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def serving_model(beliefs=None, **settings):
    """Turns the model on, here and in processes started from here. `parallel=2` is a setting."""
    with StandIn(beliefs or {}) as model, pytest.MonkeyPatch.context() as patch:
        threading.Thread(target=model.serve_forever, args=(0.01,), daemon=True).start()
        patch.setenv("HASTEWORTE_MODEL", "stand-in")
        for name, value in ({"url": model.url} | settings).items():
            patch.setenv(f"HASTEWORTE_MODEL_{name.upper()}", str(value))
        default_adviser.cache_clear()
        try:
            yield model
        finally:
            if default_adviser.cache_info().currsize and (adviser := default_adviser()):
                adviser.beliefs.rest()
            default_adviser.cache_clear()
            model.gate.set()
            model.shutdown()
