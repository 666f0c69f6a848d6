"""What the rules leave to the model."""

from typing import NamedTuple


class Question(NamedTuple):
    subject: str  # the task without its letter rules
    word: str
