"""Setting a game up, anew or as a rematch."""

from random import Random

from hasteworte.game import log
from hasteworte.game.state import Game
from hasteworte.schemas.game import GameSettings, NewGame

_TASKS_A_CARD = 10


def create(new: NewGame, now: float, chance: Random) -> log.Created:
    return log.Created(
        at=now,
        settings=GameSettings.model_validate(new.model_dump(exclude={"tasks", "book_token"})),
        tasks=new.tasks,
        task_number=new.task_number or chance.randint(1, _TASKS_A_CARD),
        records_votes=bool(new.book_token),
    )


def rematch(game: Game, now: float) -> tuple[list[log.LogEvent], dict[int, int]]:
    """The new game's log, and each person's new number by the old. Who has left stays behind."""
    staying = [player for player in game.players if not player.left]
    settings = game.settings
    if (settings.first_round_master or 0) >= len(staying):
        settings = settings.model_copy(update={"first_round_master": None})
    history: list[log.LogEvent] = [
        log.Created(
            at=now,
            settings=settings,
            tasks=game.own_tasks,
            task_number=game.task_number,
            records_votes=game.records_votes,
            is_rematch=True,
            spent_cards=tuple(game.spent_cards),
        )
    ]
    numbers: dict[int, int] = {}
    for seat, player in enumerate(staying):
        team = player.name if settings.teams else None
        for person in player.people:
            history.append(
                log.Joined(at=now, seat=seat, name=person.name, team=team, age=player.age)
            )
            numbers[person.number] = len(numbers)
    return history, numbers
