"""Objections, appeals and the votes that settle them."""

from collections.abc import Iterator

from hasteworte.game import log
from hasteworte.game.move import Move
from hasteworte.schemas import events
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
    ask(move, seat, "objection", last.word, hopes=False)


def appeal(move: Move, seat: int, action: Appeal) -> None:
    """Looks at the caller's own sheet only: the answer must not tell what others wrote."""
    _require_open(move, seat, action.read_id)
    game, spelling = move.game, move.judge.spelling
    own = [e for e in game.hands[seat].sheet if spelling(e.word) == spelling(action.word)]
    struck = any(entry.state == "struck" and entry.read_id == action.read_id for entry in own)
    if own and not struck:
        move.require(any(entry.state == "open" for entry in own), "word_used")
    elif not own:
        verdicts = move.judge.strikes(game.read[-1].word, [action.word], game.task or "", own=False)
        move.require(not verdicts[0].strike, "not_on_sheet")
    ask(move, seat, "appeal", action.word.strip(), hopes=struck)


def ask(move: Move, seat: int | None, kind: str, word: str, *, hopes: bool | None) -> None:
    game = move.game
    read_id = game.read[-1].read_id
    question = f"{kind} {read_id} {move.judge.spelling(word)}"
    move.require(all(vote.asked.question != question for vote in game.votes), "already_decided")
    move.emit(
        log.VoteAsked(
            vote_id=game.last_vote_id + 1,
            kind=kind,
            seat=seat,
            read_id=read_id,
            word=word,
            question=question,
            hopes=hopes,
        )
    )


def vote(move: Move, seat: int, ballot: Ballot) -> None:
    game = move.game
    meant = next((each for each in game.votes if each.asked.vote_id == ballot.vote_id), None)
    if meant and seat in meant.ballots:
        move.require(meant.ballots[seat] == ballot.accept, "already_voted")
        return
    move.require(game.phase == "voting" and meant is game.votes[-1], "vote_closed")
    move.emit(log.BallotCast(vote_id=ballot.vote_id, seat=seat, accept=ballot.accept))
    if len(game.votes[-1].ballots) == len(game.players):
        close_vote(move)


def close_vote(move: Move) -> None:
    asked, ballots = move.game.votes[-1].asked, move.game.votes[-1].ballots
    ayes = sum(ballots.values())
    noes = len(ballots) - ayes
    accepted = ayes >= noes  # a tie goes to the word
    question = asked.model_dump(include=set(Question.model_fields))
    move.emit(events.VoteClosed(**question, accepted=accepted, ayes=ayes, noes=noes))
    # Logged even if empty, or a gap in the event ids would tell whether anyone has the word.
    move.emit(log.Marked(marks=list(_changes(move, asked, accepted=accepted))))
    place_pawns(move)


def _changes(move: Move, asked: log.VoteAsked, *, accepted: bool) -> Iterator[log.Mark]:
    game, spelling = move.game, move.judge.spelling
    for seat, hand in enumerate(game.hands):
        for index, entry in enumerate(hand.sheet):
            by_this_read = entry.state if entry.read_id == asked.read_id else None
            if asked.kind == "objection":
                state = (
                    None
                    if accepted
                    else {"read": "rejected", "struck": "open"}.get(by_this_read or "")
                )
            elif spelling(entry.word) != spelling(asked.word):
                state = None
            elif accepted:
                state = "open" if by_this_read == "struck" and asked.hopes else None
            else:
                state = "struck" if entry.state == "open" and not asked.hopes else None
            if state:
                changed = SheetEntry(word=entry.word, state=state)
                if state != "open":
                    changed.read_id, changed.rule = asked.read_id, "vote"
                    changed.reason = _BY_VOTE[game.settings.lang]
                yield log.Mark(seat=seat, index=index, entry=changed)
