"""Gets the model's beliefs in the background, each once, and keeps them."""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import NamedTuple

from hasteworte.validating.model.failures import Cause, ModelError
from hasteworte.validating.model.question import Question
from hasteworte.validating.model.turns import Turns

KEPT = 20_000
QUEUED = 2_000  # for callers, and as many again for games
REST_SECONDS = 15
GIVEN_UP_SECONDS = 600  # or a caller who polls would have a hopeless word asked without end
_LONGEST_REST = 3_600
_log = logging.getLogger(__name__)


class Key(NamedTuple):
    question: Question
    # A game's are kept apart: a verdict that came at once would betray a word on a sheet.
    game: str | None = None


class Beliefs:
    """One model's, under one prompt. Safe for threads, and no method waits for the model."""

    def __init__(self, ask: Callable[[Question], float], parallel: int) -> None:
        self.observe: Callable[[str, float], None] = lambda outcome, seconds: None
        self._ask, self._parallel = ask, parallel
        self._lock = threading.RLock()
        # Not an lru_cache, which cannot be looked into without asking. The oldest goes first.
        self._known: dict[Key, float] = {}
        self._given_up: dict[Key, float] = {}  # until when
        self._callers, self._games = Turns[Key](QUEUED), Turns[Key](QUEUED)
        self._in_flight: set[Key] = set()
        self._watchers: dict[Future[None], set[Key]] = {}
        self._threads = 0
        self._rests_until = 0.0
        self._reported: set[Cause] = set()

    def get(self, key: Key) -> float | None:
        with self._lock:
            return self._known.get(key)

    def look_up(self, keys: Iterable[Key]) -> tuple[dict[Key, float], set[Key]]:
        """Those that are known, and those that a caller can still expect."""
        with self._lock:
            wanted = set(keys)
            known = {key: self._known[key] for key in wanted if key in self._known}
            return known, self._under_way(wanted)

    def request(self, keys: Iterable[Key], caller: str) -> None:
        with self._lock:
            self._enqueue(self._callers, caller, keys)

    def prepare(self, keys: Iterable[Key], game: str) -> None:
        """These are asked only while no caller's are queued."""
        with self._lock:
            self._enqueue(self._games, game, keys)

    @contextmanager
    def watching(self, keys: Iterable[Key]) -> Iterator[Future[None]]:
        """A future that is done once none of a caller's keys is under way."""
        done: Future[None] = Future()
        with self._lock:
            self._watchers[done] = self._under_way(set(keys))
            self._settle(())
        try:
            yield done
        finally:
            with self._lock:
                self._watchers.pop(done, None)

    def rest(self, seconds: float = REST_SECONDS) -> None:
        """Forgets the queue, lets everyone who waits go, and takes no questions for a while."""
        with self._lock:
            self._rests_until = max(self._rests_until, time.monotonic() + seconds)
            self._callers.clear()
            self._games.clear()
            self._settle(set().union(*self._watchers.values()))

    def _under_way(self, keys: set[Key]) -> set[Key]:
        return keys.intersection(self._callers) | (keys & self._in_flight)

    def _enqueue(self, queue: Turns[Key], caller: str, keys: Iterable[Key]) -> None:
        now = time.monotonic()
        new = [
            key
            for key in dict.fromkeys(keys)
            if not (
                key in self._known or key in self._in_flight or now < self._given_up.get(key, 0)
            )
        ]
        if not new or now < self._rests_until:
            return
        self._settle(queue.add(caller, new))
        for _ in range(min(len(new), self._parallel - self._threads)):
            threading.Thread(target=self._work, name="model", daemon=True).start()
            self._threads += 1

    def _settle(self, keys: Iterable[Key]) -> None:
        settled = set(keys)
        for done, awaited in list(self._watchers.items()):
            awaited -= settled
            if not awaited:
                del self._watchers[done]
                done.set_result(None)

    def _work(self) -> None:
        while key := self._next():
            began = time.monotonic()
            outcome = self._fetch(key.question)
            label = outcome.cause.value if isinstance(outcome, ModelError) else "answered"
            self.observe(label, time.monotonic() - began)
            with self._lock:
                if isinstance(outcome, ModelError):
                    self._fail(key, outcome)
                else:
                    _keep(self._known, key, outcome)
                    self._reported.discard(Cause.DOWN)  # the next outage is news again
                self._in_flight.remove(key)
                self._settle([key])

    def _next(self) -> Key | None:
        with self._lock:
            if key := self._callers.take() or self._games.take():
                self._in_flight.add(key)
            else:
                self._threads -= 1
            return key

    def _fetch(self, question: Question) -> float | ModelError:
        try:
            return self._ask(question)
        except ModelError as failure:
            return failure
        except Exception as error:  # whatever it is, this thread must live to settle the key
            return ModelError(Cause.DOWN, f"fails with {type(error).__name__}")

    def _fail(self, key: Key, failure: ModelError) -> None:
        if failure.cause not in self._reported:
            self._reported.add(failure.cause)
            _log.warning("Words stay unsure: %s", failure)
        if failure.cause.is_general:
            self.rest(min(max(REST_SECONDS, failure.retry_after), _LONGEST_REST))
        else:
            _keep(self._given_up, key, time.monotonic() + GIVEN_UP_SECONDS)


def _keep(kept: dict[Key, float], key: Key, value: float) -> None:
    kept[key] = value
    if len(kept) > KEPT:
        del kept[next(iter(kept))]
