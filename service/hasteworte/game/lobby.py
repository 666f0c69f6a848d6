"""Setting a game up."""

from random import Random

from hasteworte.game import log
from hasteworte.game.table import Table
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


def join(table: Table, joining: Joining) -> int:
    """Returns the seat."""
    game, spelling = table.game, table.judge.spelling
    table.require(game.settings.teams or not joining.team, "no_teams")
    team = (joining.team or joining.name) if game.settings.teams else None
    seats = [spelling(player.name) for player in game.players]
    names = [spelling(name) for player in game.players for name in player.members or [player.name]]
    if team and spelling(team) in seats:
        seat = seats.index(spelling(team))
        table.require(joining.team, "name_taken")
        # A member sees the sheet, so nobody slips into a team once words are written.
        table.require(game.phase == "lobby", "game_started")
        table.require(len(game.players[seat].members) < _MAX_MEMBERS, "team_full")
    else:
        seat = len(game.players)
        table.require(game.phase == "lobby", "game_started")
        table.require(seat < MAX_SEATS, "game_full")
    table.require(spelling(joining.name) not in names, "name_taken")
    table.emit(log.Joined(seat=seat, name=joining.name, team=team, age=joining.age))
    return seat
