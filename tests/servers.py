"""The real command, as a process of its own on loopback."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx2
import pytest

COMMAND = [sys.executable, "-m", "hasteworte"]


def run(*arguments, stdin=b"", **variables):
    environment = os.environ | {"PYTHONUTF8": "1"} | variables
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=stdin, capture_output=True, env=environment
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def missing(what):
    """Skips on a developer's machine; CI must have everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving(*arguments, **variables):
    """Yields a client of the running service, and its process."""
    port = free_port()
    command = [*COMMAND, "serve", "--port", str(port), *arguments]
    process = subprocess.Popen(command, env=os.environ | variables)
    try:
        with httpx2.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False
        ) as http:
            for _ in range(1200):
                assert process.poll() is None, "the service did not start"
                try:
                    http.get("/health")
                    break
                except httpx2.TransportError:
                    time.sleep(0.1)
            yield http, process
    finally:
        process.terminate()
        process.wait(60)
