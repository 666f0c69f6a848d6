"""A finished game as a file."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from hasteworte.schemas.view import GameView


class GameExport(BaseModel):
    format: Literal[1] = 1
    game: GameView
    events: list[dict[str, Any]] = Field(
        description="The settings and the public events, with each round's final sheets."
    )
