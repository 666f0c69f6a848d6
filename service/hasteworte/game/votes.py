"""Objections, appeals and the votes that settle them."""

from collections.abc import Iterator

from hasteworte.game import log
from hasteworte.game.move import Move
from hasteworte.game.state import Game
from hasteworte.schemas import events
from hasteworte.schemas.books import AnswerRuling, Ruling, StrikeRuling
from hasteworte.schemas.game import Appeal, Ballot
from hasteworte.schemas.view import Question, SheetEntry

_MAX_LOST = 3
_MAX_ASKED = 30
_BY_VOTE = {"de": "So hat die Runde abgestimmt.", "en": "The table voted so."}


def place_pawns(move: Move) -> None:
    """Forward at once for a bid that is met, and back if a vote undoes that."""
    for seat, hand in enumerate(move.game.hands):
        if move.game.players[seat].position != hand.earned_position:
            move.emit(events.Moved(seat=seat, position=hand.earned_position))


def _require_open(move: Move, seat: int, read_id: int) -> None:
    game = move.game
    move.require(game.phase not in ("round_over", "finished"), "too_late")
    move.require_phase("reading", "voting")
    move.require(game.read and game.read[-1].read_id == read_id, "too_late")
    move.require_phase("reading")
    move.require(not game.read[-1].rejected, "already_rejected")
    hand = game.hands[seat]
    move.require(
        hand.votes_lost < _MAX_LOST and hand.votes_asked < _MAX_ASKED, "no_objections_left"
    )


def object_to(move: Move, seat: int, read_id: int) -> None:
    _require_open(move, seat, read_id)
    last = move.game.read[-1]
    move.require(last.seat != seat, "own_word")
    ask(move, seat, "objection", last.word, last.explanation, hopes=False)


def appeal(move: Move, seat: int, action: Appeal) -> None:
    """Looks at the caller's own sheet only: the answer must not tell what others wrote."""
    _require_open(move, seat, action.read_id)
    game, spelling = move.game, move.judge.spelling
    read, word = game.read[-1], action.word.strip()
    move.require(spelling(word) != spelling(read.word), "same_spelling")
    own = next((e for e in game.hands[seat].sheet if spelling(e.word) == spelling(word)), None)
    (verdict,) = move.judge.strikes(read.word, [word], game.task or "", own=False)
    if own and own.state == "struck" and own.read_id == read.read_id:
        own_sheet = seat == read.seat and own.rule != "vote" and not verdict.strike
        ask(move, seat, "appeal", word, own.reason or "", hopes=True, own_sheet=own_sheet)
        return
    if own:
        move.require(own.state == "open", "word_used")
    else:
        move.require(not verdict.strike, "not_on_sheet")
    ask(move, seat, "appeal", word, verdict.explanation, hopes=False)


def ask(
    move: Move,
    seat: int | None,
    kind: str,
    word: str,
    reason: str,
    *,
    hopes: bool | None,
    own_sheet: bool = False,
) -> None:
    game = move.game
    read_id = game.read[-1].read_id
    question = f"{'own_sheet' if own_sheet else kind} {read_id} {move.judge.spelling(word)}"
    move.require(all(vote.asked.question != question for vote in game.votes), "already_decided")
    move.emit(
        log.VoteAsked(
            vote_id=game.last_vote_id + 1,
            kind=kind,
            seat=seat,
            read_id=read_id,
            word=word,
            reason=reason,
            own_sheet=own_sheet,
            question=question,
            hopes=hopes,
        )
    )


def vote(move: Move, seat: int | None, ballot: Ballot) -> None:
    """Without a seat it is the moderator's."""
    game = move.game
    meant = next((each for each in game.votes if each.asked.vote_id == ballot.vote_id), None)
    if meant and seat is not None and seat in meant.ballots:
        move.require(meant.ballots[seat] == ballot.accept, "already_voted")
        return
    if meant and meant.result and not meant.timed_out:
        return  # it was decided while this ballot was on its way, which is nobody's mistake
    move.require(game.phase == "voting" and meant is game.votes[-1], "vote_closed")
    if seat is None:
        move.require(awaits_moderator(game), "no_tie")
        _close(move, "moderator", accepted=ballot.accept)
    else:
        move.emit(log.BallotCast(vote_id=ballot.vote_id, seat=seat, accept=ballot.accept))
        close_if_decided(move)


def _count(game: Game) -> tuple[int, int, list[int]]:
    """The ayes, the noes, and the seats that have yet to vote."""
    ballots = game.votes[-1].ballots
    cast = [ballots[seat] for seat in game.playing if seat in ballots]
    return sum(cast), len(cast) - sum(cast), [s for s in game.playing if s not in ballots]


def _outcome(game: Game, ayes: int, noes: int) -> tuple[bool, str]:
    """Whether the word is accepted, and what decided that, if no moderator does."""
    asked = game.votes[-1].asked
    if ayes != noes:
        return ayes > noes, "majority"
    if asked.kind == "appeal":
        return not asked.hopes, "tie"  # the verdict stays as it was
    # The rulebook's tie goes to the word, but between two seats that would accept anything.
    if len(game.playing) == 2 and game.read[-1].verdict == "invalid":
        return False, "verdict"
    return True, "tie"


def tie(game: Game) -> str:
    """What a tie would do in the open vote."""
    between_two = game.votes[-1].asked.kind == "objection" and len(game.playing) == 2
    if between_two and game.settings.moderator:
        return "moderator"
    return "accepts" if _outcome(game, 0, 0)[0] else "rejects"


def awaits_moderator(game: Game) -> bool:
    return tie(game) == "moderator" and _count(game)[:2] == (1, 1)


def close_if_decided(move: Move) -> None:
    game = move.game
    if game.phase != "voting":
        return
    ayes, noes, missing = _count(game)
    if tie(game) == "moderator" and max(ayes, noes) < 2:
        return
    at_best, _ = _outcome(game, ayes + len(missing), noes)
    at_worst, _ = _outcome(game, ayes, noes + len(missing))
    if at_best == at_worst:
        _close(move, _outcome(game, ayes, noes)[1], accepted=at_best)


def close_for_absent(move: Move) -> None:
    ayes, noes, missing = _count(move.game)
    accepted, decided_by = _outcome(move.game, ayes, noes)
    if missing:
        move.emit(events.WaitMissed(seats=missing))
    _close(move, decided_by, accepted=accepted)


def _close(move: Move, decided_by: str, *, accepted: bool) -> None:
    game, asked = move.game, move.game.votes[-1].asked
    ayes, noes, _ = _count(game)
    # A book holds for every sheet and every evening: so no tie, no minority, and no own sheet.
    settled = decided_by == "moderator" or 2 * max(ayes, noes) > max(len(game.playing), 2)
    lasts = game.records_votes and settled and not asked.own_sheet
    move.emit(
        log.VoteDecided(
            **asked.model_dump(include=set(Question.model_fields)),
            accepted=accepted,
            ayes=ayes,
            noes=noes,
            decided_by=decided_by,
            ruling=_ruling(game, f"{ayes}:{noes}", accepted=accepted) if lasts else None,
        )
    )
    # Logged even if empty, or a gap in the event ids would tell whether anyone has the word.
    move.emit(log.Marked(marks=list(_changes(move, asked, accepted=accepted))))
    place_pawns(move)


def _ruling(game: Game, note: str, *, accepted: bool) -> Ruling:
    asked, read = game.votes[-1].asked, game.read[-1].word
    if asked.kind == "appeal":
        return StrikeRuling(
            kind="strike", read=read, word=asked.word, strike=not accepted, note=note
        )
    return AnswerRuling(kind="answer", task=game.task or "", word=read, valid=accepted, note=note)


def _changes(move: Move, asked: log.VoteAsked, *, accepted: bool) -> Iterator[log.Mark]:
    game, spelling = move.game, move.judge.spelling
    for seat, hand in enumerate(game.hands):
        for index, entry in enumerate(hand.sheet):
            if asked.kind == "appeal" and spelling(entry.word) != spelling(asked.word):
                continue
            if state := _new_state(entry, asked, accepted=accepted):
                changed = SheetEntry(word=entry.word, state=state, late=entry.late)
                if state != "open":
                    changed.read_id, changed.rule = asked.read_id, "vote"
                    changed.reason = _BY_VOTE[game.settings.lang]
                yield log.Mark(seat=seat, index=index, entry=changed)


def _new_state(entry: SheetEntry, asked: log.VoteAsked, *, accepted: bool) -> str | None:
    """None where the vote leaves the entry as it is."""
    by_this_read = entry.state if entry.read_id == asked.read_id else ""
    if asked.kind == "objection":
        return None if accepted else {"read": "rejected", "struck": "open"}.get(by_this_read)
    if accepted:
        return "open" if by_this_read == "struck" and asked.hopes else None
    return "struck" if entry.state == "open" and not asked.hopes else None
