"""Setting a game up."""

from random import Random

from hasteworte.game import log
from hasteworte.game.move import Move
from hasteworte.schemas.game import MAX_SEATS, GameSettings, Joining, NewGame

_MAX_MEMBERS = 50
_TASKS_A_CARD = 10


def create(new: NewGame, now: float, chance: Random) -> log.Created:
    return log.Created(
        at=now,
        settings=GameSettings.model_validate(new.model_dump(exclude={"tasks", "book_token"})),
        tasks=new.tasks,
        task_number=new.task_number or chance.randint(1, _TASKS_A_CARD),
        records_votes=bool(new.book_token),
    )


def join(move: Move, joining: Joining) -> int:
    """Returns the seat."""
    game, spelling = move.game, move.judge.spelling
    move.require(game.settings.teams or not joining.team, "no_teams")
    team = (joining.team or joining.name) if game.settings.teams else None
    seats = [spelling(player.name) for player in game.players]
    names = [spelling(name) for player in game.players for name in player.members or [player.name]]
    if team and spelling(team) in seats:
        seat = seats.index(spelling(team))
        move.require(joining.team, "name_taken")
        # A member sees the sheet, so nobody slips into a team once words are written.
        move.require(game.phase == "lobby", "game_started")
        move.require(len(game.players[seat].members) < _MAX_MEMBERS, "team_full")
    else:
        seat = len(game.players)
        move.require(game.phase == "lobby", "game_started")
        move.require(seat < MAX_SEATS, "game_full")
    move.require(spelling(joining.name) not in names, "name_taken")
    move.emit(log.Joined(seat=seat, name=joining.name, team=team, age=joining.age))
    return seat
