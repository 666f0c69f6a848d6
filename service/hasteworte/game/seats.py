"""People come and go."""

from hasteworte.game import log, rounds, votes
from hasteworte.game.move import Move
from hasteworte.game.state import Actor, Person
from hasteworte.schemas import events
from hasteworte.schemas.game import MAX_SEATS, Joining, Remove

_MAX_MEMBERS = 50


def join(move: Move, joining: Joining) -> int:
    """Returns the seat. A latecomer plays from the next round."""
    game, spelling = move.game, move.judge.spelling
    move.require(game.settings.teams or not joining.team, "no_teams")
    move.require(game.phase != "finished", "game_over")
    team = (joining.team or joining.name) if game.settings.teams else None
    seats = [spelling(player.name) for player in game.players]
    names = [spelling(person.name) for player in game.players for person in player.people]
    if team and spelling(team) in seats:
        seat = seats.index(spelling(team))
        move.require(joining.team, "name_taken")
        move.require(len(game.players[seat].people) < _MAX_MEMBERS, "team_full")
    else:
        seat = len(game.players)
        move.require(seat < MAX_SEATS, "game_full")
    move.require(spelling(joining.name) not in names, "name_taken")
    move.emit(log.Joined(seat=seat, name=joining.name, team=team, age=joining.age))
    return seat


def find(move: Move, seat: int | None, name: str | None) -> tuple[int, Person]:
    """The person of that name, on that seat if one is given; without a name, the seat's writer."""
    spelling = move.judge.spelling
    found = [
        (place, person)
        for place, player in enumerate(move.game.players)
        for person in player.people
        if seat in (None, place) and (name is None or spelling(name) == spelling(person.name))
    ]
    move.require(found, "no_such_seat" if name is None else "no_such_member")
    return found[0]


def reissue(move: Move, seat: int, member: str | None) -> Person:
    """Everyone is told, since a host who plays could read a sheet this way."""
    _, person = find(move, seat, member)
    move.emit(events.TokenReissued(seat=seat, member=person.name if member else None))
    return person


def leave(move: Move, actor: Actor) -> None:
    _depart(move, actor.seat or 0, actor.person, removed=False)


def remove(move: Move, actor: Actor, action: Remove) -> None:
    seat, person = find(move, action.seat, action.member)
    player = move.game.players[seat]
    move.require(actor.role == "host" or player.missed_wait or player.left, "still_playing")
    _depart(move, seat, person if action.member else None, removed=True)


def _depart(move: Move, seat: int, person: Person | None, *, removed: bool) -> None:
    """A team plays on without one of its people; with the last of them, the seat goes."""
    player = move.game.players[seat]
    member = person.name if person and len(player.people) > 1 else None
    if member or not player.left:
        move.emit(events.PlayerLeft(seat=seat, member=member, removed=removed))
        rounds.reveal_if_all_have_bid(move)
        votes.close_if_decided(move)


def resume(move: Move, seat: int) -> None:
    if move.game.players[seat].left:
        move.emit(events.PlayerResumed(seat=seat))


def take_over(move: Move, actor: Actor) -> None:
    if actor.role == "member" and actor.person:
        move.require(not move.game.is_newcomer(actor.person), "not_in_round")
        move.emit(events.WriterChanged(seat=actor.seat or 0, member=actor.person.name))
