"""The two ways in which a game moves: by an action, and by the passing of time."""

from hasteworte.game import reading, rounds, seats, sheets, votes
from hasteworte.game.move import Move
from hasteworte.game.state import Actor
from hasteworte.schemas import events
from hasteworte.schemas import game as actions

# Who may, beside a player. All other actions are for those who play in the round.
_ALSO = {
    "start": ("host",),
    "next_round": ("host",),
    "leave": ("member",),
    "remove": ("host",),
    "resume": ("member",),
    "take_over": ("member",),
    "rematch": ("host", "member"),
}


class NotAllowedError(Exception):
    """This caller has not the role for this move."""


def act(move: Move, actor: Actor, action: actions.Action) -> None:
    """Call `advance` first. Raises RefusedError or NotAllowedError, and then changed nothing."""
    game = move.game
    breaks_tie = actor.role == "host" and action.type == "vote" and game.settings.moderator
    if actor.role not in ("player", *_ALSO.get(action.type, ())) and not breaks_tie:
        raise NotAllowedError(f"type: {action.type!r} needs a player's token, not a {actor.role}'s")
    move.require(action.round in (None, game.round), "stale_round")
    seat = actor.seat or 0
    if actor.role == "player" and action.type not in _ALSO and game.round:
        move.require(game.hands[seat].plays, "not_in_round")
    match action:
        case actions.Start():
            rounds.start(move, actor)
        case actions.NextRound():
            rounds.next_round(move, actor)
        case actions.Double():
            rounds.double(move, seat, action.task)
        case actions.Veto():
            rounds.veto(move, seat, action.task)
        case actions.Write():
            sheets.write(move, seat, action)
        case actions.Bid():
            rounds.bid(move, seat, action.cards)
        case actions.Read():
            reading.read(move, seat, action.word)
        case actions.Objection():
            votes.object_to(move, seat, action.read_id)
        case actions.Agree():
            reading.agree(move, seat, action.read_id)
        case actions.Appeal():
            votes.appeal(move, seat, action)
        case actions.Ballot():
            votes.vote(move, actor.seat, action)
        case actions.Leave():
            seats.leave(move, actor)
        case actions.Remove():
            seats.remove(move, actor, action)
        case actions.Resume():
            seats.resume(move, seat)
        case actions.TakeOver():
            seats.take_over(move, actor)
        case actions.Rematch():
            move.require_phase("finished")
            if not game.next_game:
                move.emit(events.RematchOpened(next_game=move.new_code()))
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
                rounds.reveal_if_all_have_bid(move)  # everyone may have left
            case "bidding":
                rounds.bid_for_absent(move)
            case "voting":
                votes.close_for_absent(move)
            case _ if game.reader is not None:
                reading.read_for_absent(move, game.reader)
            case _:
                rounds.end_round(move)
