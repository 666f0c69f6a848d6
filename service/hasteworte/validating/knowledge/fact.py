"""What a source of knowledge says about an answer."""

from typing import NamedTuple

from hasteworte.schemas.common import Lang


class Fact(NamedTuple):
    holds: bool
    entry: str  # the usual name
    sentences: dict[Lang, str]  # the whole reason, as a player reads it
