"""Reading a word aloud, and striking it from every sheet."""

from hasteworte.game import log
from hasteworte.game.table import Table
from hasteworte.game.votes import ask, move_pawns
from hasteworte.schemas import events
from hasteworte.schemas.view import SheetEntry


def read(table: Table, seat: int, word: str) -> None:
    game, spelling = table.game, table.judge.spelling
    table.require_phase("reading")
    hand = game.hands[seat]
    table.require(hand.count("read") < hand.bid, "bid_reached")
    table.require(seat == game.reader, "not_your_turn")
    places = [i for i, entry in enumerate(hand.sheet) if spelling(entry.word) == spelling(word)]
    table.require(places, "not_on_sheet")
    places = [place for place in places if hand.sheet[place].state == "open"]
    table.require(places, "word_used")
    table.require(table.now >= game.open_until, "objection_time")
    _read(table, seat, min(places, key=lambda i: hand.sheet[i].word != word), absent=False)


def read_for_absent(table: Table, seat: int) -> None:
    sheet = table.game.hands[seat].sheet
    _read(table, seat, next(i for i, e in enumerate(sheet) if e.state == "open"), absent=True)


def _read(table: Table, seat: int, index: int, *, absent: bool) -> None:
    game = table.game
    word, read_id = game.hands[seat].sheet[index].word, game.last_read_id + 1
    found = table.judge.validity(game.task or "", word, game.hands[seat].handicap)
    # Only what cannot be argued about is rejected without a vote.
    beyond_dispute = found.rule == "handicap" or (found.rule == "letters" and bool(game.task_id))
    rejected = found.verdict == "invalid" and beyond_dispute
    own = SheetEntry(word=word, state="read", read_id=read_id)
    if rejected:
        own.state, own.rule, own.reason = "rejected", found.rule, found.explanation
    strikes = [] if rejected else _strikes(table, seat, index, read_id)
    table.emit(
        events.WordRead(
            **found.model_dump(),
            read_id=read_id,
            seat=seat,
            rejected=rejected,
            struck=sum(mark.seat != seat for mark in strikes),
            absent=absent,
        )
    )
    table.emit(log.Marked(marks=[log.Mark(seat=seat, index=index, entry=own), *strikes]))
    move_pawns(table)
    if found.verdict == "invalid" and not rejected and game.settings.vote_on_invalid:
        ask(table, None, "objection", word, hopes=None)


def _strikes(table: Table, reader: int, read_index: int, read_id: int) -> list[log.Mark]:
    game = table.game
    word, marks = game.hands[reader].sheet[read_index].word, []
    for seat, hand in enumerate(game.hands):
        standing = {
            index: entry.word
            for index, entry in enumerate(hand.sheet)
            if entry.state == "open" and (seat, index) != (reader, read_index)
        }
        results = table.judge.strikes(
            word, [*standing.values()], game.task or "", own=seat == reader
        )
        for index, result in zip(standing, results, strict=True):
            if result.strike:
                entry = SheetEntry(
                    word=result.word,
                    state="struck",
                    read_id=read_id,
                    rule=result.rule,
                    reason=result.explanation,
                )
                marks.append(log.Mark(seat=seat, index=index, entry=entry))
    return marks
