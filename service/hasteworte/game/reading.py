"""Reading a word aloud, and striking it from every sheet."""

from hasteworte.game import log
from hasteworte.game.move import Move
from hasteworte.game.votes import ask, place_pawns
from hasteworte.schemas import events
from hasteworte.schemas.view import SheetEntry


def read(move: Move, seat: int, word: str) -> None:
    game, spelling = move.game, move.judge.spelling
    move.require_phase("reading")
    hand = game.hands[seat]
    move.require(hand.count("read") < hand.bid, "bid_reached")
    move.require(seat == game.reader, "not_your_turn")
    places = [i for i, entry in enumerate(hand.sheet) if spelling(entry.word) == spelling(word)]
    move.require(places, "not_on_sheet")
    places = [place for place in places if hand.sheet[place].state == "open"]
    move.require(places, "word_used")
    move.require(move.now >= game.open_until, "objection_time")
    _read(move, seat, min(places, key=lambda i: hand.sheet[i].word != word), absent=False)


def agree(move: Move, seat: int, read_id: int) -> None:
    """The pause after a word ends once all but its reader have agreed. Too late, it is no error."""
    game = move.game
    pausing = game.phase == "reading" and move.now < game.open_until
    if pausing and read_id == game.last_read_id and seat not in game.agreed:
        move.emit(events.Agreed(seat=seat))


def read_for_absent(move: Move, seat: int) -> None:
    sheet = move.game.hands[seat].sheet
    _read(move, seat, next(i for i, e in enumerate(sheet) if e.state == "open"), absent=True)


def _read(move: Move, seat: int, index: int, *, absent: bool) -> None:
    game = move.game
    written, read_id = game.hands[seat].sheet[index], game.last_read_id + 1
    word = written.word
    found = move.judge.validity(game.task or "", word, game.hands[seat].handicap)
    # Only what cannot be argued about is rejected without a vote.
    beyond_dispute = found.rule == "handicap" or (found.rule == "letters" and bool(game.task_id))
    rejected = found.verdict == "invalid" and beyond_dispute
    own = SheetEntry(word=word, state="read", read_id=read_id, late=written.late)
    if rejected:
        own.state, own.rule, own.reason = "rejected", found.rule, found.explanation
    strikes = [] if rejected else _strikes(move, seat, index, read_id)
    move.emit(
        events.WordRead(
            **found.model_dump(include={"word", "verdict", "rule", "explanation"}),
            read_id=read_id,
            seat=seat,
            rejected=rejected,
            struck=sum(mark.seat != seat for mark in strikes),
            absent=absent,
            late=written.late,
            advice=move.judge.advice(game.task or "", word) if found.verdict == "unsure" else None,
        )
    )
    move.emit(log.Marked(marks=[log.Mark(seat=seat, index=index, entry=own), *strikes]))
    place_pawns(move)
    if found.verdict == "invalid" and not rejected and game.settings.vote_on_invalid:
        ask(move, None, "objection", word, found.explanation, hopes=None)


def _strikes(move: Move, reader: int, read_index: int, read_id: int) -> list[log.Mark]:
    game = move.game
    word, marks = game.hands[reader].sheet[read_index].word, []
    for seat in game.playing:
        hand = game.hands[seat]
        still_open = {
            index: entry.word
            for index, entry in enumerate(hand.sheet)
            if entry.state == "open" and (seat, index) != (reader, read_index)
        }
        results = move.judge.strikes(
            word, [*still_open.values()], game.task or "", own=seat == reader
        )
        for index, result in zip(still_open, results, strict=True):
            if result.strike:
                entry = SheetEntry(
                    word=result.word,
                    state="struck",
                    read_id=read_id,
                    rule=result.rule,
                    reason=result.explanation,
                    disputable=result.disputable,
                    late=hand.sheet[index].late,
                )
                marks.append(log.Mark(seat=seat, index=index, entry=entry))
    return marks
