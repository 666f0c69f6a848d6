"""Prometheus metrics, summed over the workers of one instance."""

import os
from functools import lru_cache

from fastapi import Response
from prometheus_client import CollectorRegistry, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_registry = CollectorRegistry()
_seconds = Histogram(
    "hasteworte_request_seconds",
    "How long requests take; its count is the number of requests.",
    ("method", "route", "status"),
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2),
    registry=_registry,
)
series = lru_cache(1024)(_seconds.labels)
_model_seconds = Histogram(
    "hasteworte_model_seconds",
    "How long the language model takes for a word; every outcome but `answered` is a failure.",
    ("outcome",),
    buckets=(0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60),
    registry=_registry,
)


def observe_model(outcome: str, seconds: float) -> None:
    _model_seconds.labels(outcome).observe(seconds)


def report() -> Response:
    registry = _registry
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return Response(generate_latest(registry), media_type="text/plain; version=0.0.4")
