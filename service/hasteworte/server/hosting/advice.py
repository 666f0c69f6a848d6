"""A language model's opinions in a game: asked for while players bid, shown when a word is read.

Nothing here waits for the model, and no rule of the game reads what it says.
"""

from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from hasteworte.game.state import Game
from hasteworte.schemas.common import Lang
from hasteworte.schemas.validate import ValidateRequest
from hasteworte.schemas.view import Advice
from hasteworte.validating.model.adviser import Adviser, default_adviser
from hasteworte.validating.validator import default_validator

# Finding the words that no list knows takes time, which no move is to wait for.
_aside = ThreadPoolExecutor(1, "advice")


def prepare(game_id: str, game: Game) -> None:
    """For each state that this worker comes to know, as opinions stay in one worker's memory."""
    if game.phase == "bidding" and (adviser := default_adviser()):
        for seat in game.playing:
            words = tuple(entry.word for entry in game.hands[seat].sheet)
            _prepare_once(adviser, game_id, game.task or "", words)


@lru_cache(1_000)
def _prepare_once(adviser: Adviser, game_id: str, task: str, words: tuple[str, ...]) -> None:
    def work() -> None:
        validator, request = default_validator(), ValidateRequest(task=task, words=list(words))
        questions = validator.open_questions(request, validator.validate(request))
        adviser.prepare(questions.values(), game=game_id)

    _aside.submit(work)


def on_word(game_id: str, task: str, word: str, lang: Lang) -> Advice | None:
    if not (adviser := default_adviser()):
        return None
    validator, request = default_validator(), ValidateRequest(task=task, words=[word])
    reply = validator.validate(request)
    question = validator.open_questions(request, reply).get(0)
    opinion = question and adviser.advice(question, reply.results[0], lang, game=game_id)
    return Advice(verdict=opinion.verdict, explanation=opinion.explanation) if opinion else None
