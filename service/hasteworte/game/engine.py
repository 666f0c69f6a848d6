"""The two ways in which a game moves: by an action, and by the passing of time."""

from hasteworte.game import reading, rounds, votes
from hasteworte.game.state import Actor
from hasteworte.game.table import Table
from hasteworte.schemas import events
from hasteworte.schemas import game as actions


class NotAllowedError(Exception):
    """This caller cannot make this move in any state of the game."""


def act(table: Table, actor: Actor, action: actions.Action) -> None:
    """Call `advance` first. Raises RefusedError or NotAllowedError, and then changed nothing."""
    leading = isinstance(action, actions.Start | actions.NextRound)
    if actor.role != "player" and not (leading and actor.role == "host"):
        raise NotAllowedError(f"type: {action.type!r} needs a player's token, not a {actor.role}'s")
    table.require(action.round in (None, table.game.round), "stale_round")
    seat = actor.seat or 0
    match action:
        case actions.Start():
            rounds.start(table, actor)
        case actions.NextRound():
            rounds.next_round(table, actor)
        case actions.Double():
            rounds.double(table, seat)
        case actions.Veto():
            rounds.veto(table, seat)
        case actions.Write():
            rounds.write(table, seat, action)
        case actions.Bid():
            rounds.bid(table, seat, action.cards)
        case actions.Read():
            reading.read(table, seat, action.word)
        case actions.Objection():
            votes.object_to(table, seat, action.read_id)
        case actions.Appeal():
            votes.appeal(table, seat, action)
        case actions.Ballot():
            votes.vote(table, seat, action)
    advance(table)


def advance(table: Table) -> None:
    """Does what is due. Each new wait counts from now, so an outage costs nobody a turn."""
    game = table.game
    while game.deadline is not None and game.deadline <= table.now:
        match game.phase:
            case "announcing":
                table.emit(events.WritingStarted())
            case "writing":
                table.emit(events.BiddingStarted())
            case "bidding":
                for seat in [seat for seat, hand in enumerate(game.hands) if not hand.cards]:
                    rounds.bid(table, seat, [1])
            case "voting":
                votes.close_vote(table)
            case _ if game.reader is not None:
                reading.read_for_absent(table, game.reader)
            case _:
                rounds.end_round(table)
