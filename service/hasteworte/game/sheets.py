"""Writing a sheet, and checking it while there is time."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from hasteworte.game import log
from hasteworte.game.move import Move
from hasteworte.game.state import GRACE_SECONDS
from hasteworte.schemas.game import Write
from hasteworte.schemas.view import Flaw

# Of one seat in one round, so that nobody fills the game's log alone.
_MAX_WRITES = 2_000
_MAX_LETTERS = 100_000


def write(move: Move, seat: int, action: Write) -> None:
    game, spelling = move.game, move.judge.spelling
    move.require(game.phase not in ("reading", "voting"), "time_up")
    move.require_phase("writing", "bidding")
    hand, late = game.hands[seat], move.now > game.stop + GRACE_SECONDS
    move.require(not late or (action.late and game.settings.late_sheets), "time_up")
    move.require(action.replaces in (None, hand.revision or 0), "stale_sheet")
    by_spelling: dict[str, str] = {}
    for word in action.words:
        by_spelling.setdefault(spelling(word), word.strip())
    words = [word for key, word in by_spelling.items() if key]
    old = [entry.word for entry in hand.sheet]
    if action.revision is None:
        stale = words == old
    else:
        stale = hand.revision is not None and action.revision <= hand.revision
    if stale:
        return
    move.require(not hand.cards, "already_bid")
    # Only the stretch that has changed is stored.
    start = _in_common(old, words)
    end = _in_common(reversed(old[start:]), reversed(words[start:]))
    new = words[start : len(words) - end]
    letters = hand.letters_written + sum(map(len, new))
    move.require(hand.writes < _MAX_WRITES and letters <= _MAX_LETTERS, "too_many_writes")
    in_time = {spelling(entry.word) for entry in hand.sheet if not entry.late} if late else set()
    move.emit(
        log.SheetWritten(
            seat=seat,
            words=new,
            revision=action.revision,
            kept=(start, end),
            late=tuple(n for n, word in enumerate(new) if late and spelling(word) not in in_time),
        )
    )


def _in_common(first: Iterable[str], second: Iterable[str]) -> int:
    pairs = zip(first, second, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def flaws(move: Move, seat: int, words: Sequence[str]) -> list[Flaw]:
    """What breaks the handicap, or would be struck by an earlier word. It tells no validity."""
    game, found = move.game, dict[int, Flaw]()
    move.require_phase("writing", "bidding", "reading", "voting")
    task, handicap = game.task or "", game.hands[seat].handicap
    for index, word in enumerate(words if handicap else ()):
        result = move.judge.validity(task, word, handicap)
        if result.verdict == "invalid" and result.rule == "handicap":
            found[index] = Flaw(
                index=index, rule="handicap", reason=result.explanation, duplicate_of=None
            )
    for index, word in enumerate(words):
        if index in found:
            continue
        results = move.judge.strikes(word, words[index + 1 :], task, own=True)
        for later, strike in enumerate(results, index + 1):
            if strike.strike and later not in found:
                found[later] = Flaw(
                    index=later, rule="duplicate", reason=strike.explanation, duplicate_of=word
                )
    return [found[index] for index in sorted(found)]
