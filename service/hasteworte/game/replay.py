"""Events to state: the only place where a game changes."""

from collections.abc import Iterable
from typing import TypeVar

from hasteworte.game import log
from hasteworte.game.state import Game, Hand, Player, Vote
from hasteworte.schemas import events
from hasteworte.schemas.view import ReadWord, SheetEntry

Card = TypeVar("Card", int, str)
_PHASE_AFTER = {
    "task_drawn": "announcing",
    "writing_started": "writing",
    "bidding_started": "bidding",
    "bids_revealed": "reading",
    "word_read": "reading",
    "vote_opened": "voting",
    "vote_closed": "reading",
    "round_ended": "round_over",
    "game_finished": "finished",
}


def replay(history: Iterable[log.LogEvent], game: Game | None = None) -> Game:
    """The state after these events: from the start, or from where `game` stands."""
    for event in history:
        if isinstance(event, log.Created):
            game = Game(event.settings, list(event.tasks), event.task_number, event.records_votes)
        elif game:
            apply(game, event)
    if game is None:
        raise ValueError("a log begins with the game's creation")
    return game


def apply(game: Game, event: log.LogEvent) -> None:
    game.event_id += 1
    if event.type in _PHASE_AFTER:
        game.phase, game.since = _PHASE_AFTER[event.type], event.at
    match event:
        case log.Joined(seat=seat, name=name, team=team):
            if seat == len(game.players):
                game.players.append(Player(team or name, event.age, []))
            if team:
                game.players[seat].members.append(name)
        case events.RoundStarted():
            game.round, game.round_master = event.round, event.round_master
            game.hands = [Hand(player.position) for player in game.players]
            game.reading_order, game.read, game.votes = [], [], []
        case events.HandicapDrawn():
            _spend(game.spent_handicaps, event.handicap.id)
            for seat in event.seats:
                game.hands[seat].handicap = event.handicap
        case events.TaskDrawn():
            game.task, game.task_id = event.task, event.task_id
            if event.card is None:
                del game.own_tasks[0]
            else:
                _spend(game.spent_cards, event.card)
        case events.Doubled(seat=seat):
            game.hands[seat].doubled = game.players[seat].double_used = True
        case events.Vetoed(seat=seat):
            game.players[seat].veto_used = True
            for player, hand in zip(game.players, game.hands, strict=True):
                player.double_used &= not hand.doubled
                hand.doubled = False
        case events.WritingStarted():
            game.stop = event.at + game.settings.seconds
        case log.SheetWritten():
            hand = game.hands[event.seat]
            hand.sheet = [SheetEntry(word=word) for word in event.words]
            hand.revision = hand.revision if event.revision is None else event.revision
            hand.writes += 1
        case log.BidLaid():
            game.hands[event.seat].cards = event.cards
        case events.BidsRevealed():
            game.reading_order = event.reading_order
        case events.WordRead():
            game.read.append(ReadWord.model_validate(event.model_dump()))
            game.last_read_id, game.hands[event.seat].absent = event.read_id, event.absent
        case log.Marked():
            for mark in event.marks:
                game.hands[mark.seat].sheet[mark.index] = mark.entry
        case log.VoteAsked():
            game.votes.append(Vote(event))
            game.last_vote_id = event.vote_id
            if event.seat is not None:
                game.hands[event.seat].votes_asked += 1
        case log.BallotCast():
            game.votes[-1].ballots[event.seat] = event.accept
        case events.VoteClosed():
            if event.seat is not None:
                game.hands[event.seat].votes_lost += event.accepted != game.votes[-1].asked.hopes
            if event.kind == "objection" and not event.accepted:
                game.read[-1] = game.read[-1].model_copy(update={"rejected": True})
        case events.Moved():
            game.players[event.seat].position = event.position
        case events.GameFinished():
            game.winner = event.winner


def _spend(spent: list[Card], card: Card) -> None:
    """A card that is drawn again shows that its pile was reshuffled."""
    if card in spent:
        spent.clear()
    spent.append(card)
