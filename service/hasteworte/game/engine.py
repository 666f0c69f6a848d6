"""The two ways in which a game moves: by an action, and by the passing of time."""

from hasteworte.game import reading, rounds, votes
from hasteworte.game.move import Move
from hasteworte.game.state import Actor
from hasteworte.schemas import events
from hasteworte.schemas import game as actions


class NotAllowedError(Exception):
    """This caller cannot make this move in any state of the game."""


def act(move: Move, actor: Actor, action: actions.Action) -> None:
    """Call `advance` first. Raises RefusedError or NotAllowedError, and then changed nothing."""
    leading = isinstance(action, actions.Start | actions.NextRound)
    if actor.role != "player" and not (leading and actor.role == "host"):
        raise NotAllowedError(f"type: {action.type!r} needs a player's token, not a {actor.role}'s")
    move.require(action.round in (None, move.game.round), "stale_round")
    seat = actor.seat or 0
    match action:
        case actions.Start():
            rounds.start(move, actor)
        case actions.NextRound():
            rounds.next_round(move, actor)
        case actions.Double():
            rounds.double(move, seat)
        case actions.Veto():
            rounds.veto(move, seat)
        case actions.Write():
            rounds.write(move, seat, action)
        case actions.Bid():
            rounds.bid(move, seat, action.cards)
        case actions.Read():
            reading.read(move, seat, action.word)
        case actions.Objection():
            votes.object_to(move, seat, action.read_id)
        case actions.Appeal():
            votes.appeal(move, seat, action)
        case actions.Ballot():
            votes.vote(move, seat, action)
    advance(move)


def advance(move: Move) -> None:
    """Does what is due. Each new wait counts from now, so an outage costs nobody a turn."""
    game = move.game
    while game.deadline is not None and game.deadline <= move.now:
        match game.phase:
            case "announcing":
                move.emit(events.WritingStarted())
            case "writing":
                move.emit(events.BiddingStarted())
            case "bidding":
                for seat in [seat for seat, hand in enumerate(game.hands) if not hand.cards]:
                    rounds.bid(move, seat, [1])
            case "voting":
                votes.close_vote(move)
            case _ if game.reader is not None:
                reading.read_for_absent(move, game.reader)
            case _:
                rounds.end_round(move)
