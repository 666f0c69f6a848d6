"""What callers can do with a game."""

from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import Connection

from hasteworte.game import engine, lobby, log, seats, sheets
from hasteworte.game.state import SPECTATOR, Actor, Game
from hasteworte.game.views import view
from hasteworte.schemas.events import RematchOpened
from hasteworte.schemas.export import GameExport
from hasteworte.schemas.game import Action, CreatedGame, Joining, NewGame, SeatToken
from hasteworte.schemas.view import CheckedDraft, GameView
from hasteworte.server.hosting import library, tokens
from hasteworte.server.hosting.moves import Attempt, Moves, Once
from hasteworte.server.store import games as rows
from hasteworte.server.store.database import Database
from hasteworte.server.store.moves import Outcome, append


class Games:
    def __init__(self, database: Database, moves: Moves) -> None:
        self._database, self._moves = database, moves

    async def create(self, new: NewGame) -> CreatedGame:
        return await self._database.call(self._create, new)

    def _create(self, new: NewGame) -> CreatedGame:
        now, token = self._moves.clock(), tokens.new_token()
        game_id = self._moves.unused_code()
        with self._database.write() as connection:
            if new.book:
                library.authorise(connection, new.book, new.book_token or None)
            _add(connection, game_id, [lobby.create(new, now, self._moves.chance)], now)
            rows.add_token(connection, game_id, tokens.digest(token), None)
        return CreatedGame(id=game_id, token=token)

    async def join(self, game_id: str, joining: Joining, key: str | None) -> SeatToken:
        def play(attempt: Attempt) -> tuple[int | None, str]:
            token = tokens.repeatable_token(key, attempt.salt) if key else tokens.new_token()
            if attempt.repeated:
                return None, token
            _issue(attempt, token, person=attempt.move.game.joins)
            seat = seats.join(attempt.move, joining)
            return seat, token

        once = Once(key, joining.model_dump_json()) if key else None
        seat, token = await self._moves.make(game_id, play, once=once)
        if seat is None:
            seat = (await self._moves.look(game_id, token))[1].seat or 0
        return SeatToken(seat=seat, token=token)

    async def reissue(self, game_id: str, token: str, seat: int, member: str | None) -> SeatToken:
        new = SeatToken(seat=seat, token=tokens.new_token())

        def play(attempt: Attempt) -> None:
            if attempt.actor.role != "host":
                raise engine.NotAllowedError("token: only the host can reissue a seat's token")
            # The event also overtakes every move that is under way with the old token.
            person = seats.reissue(attempt.move, seat, member).number
            attempt.besides.append(partial(rows.revoke_tokens, game_id=game_id, person=person))
            _issue(attempt, new.token, person)

        await self._moves.make(game_id, play, token)
        return new

    async def act(self, game_id: str, token: str, action: Action, key: str | None) -> GameView:
        def play(attempt: Attempt) -> Attempt:
            if not attempt.repeated:
                engine.act(attempt.move, attempt.actor, action)
            if any(isinstance(event, RematchOpened) for event in attempt.move.events):
                attempt.besides.append(partial(_add_rematch, attempt=attempt))
            return attempt

        once = Once(key, action.model_dump_json()) if key else None
        made = await self._moves.make(game_id, play, token, once)
        game = made.move.game
        return view(game_id, game, _anew(game, made.actor), self._moves.clock())

    async def checking(
        self, game_id: str, token: str, words: Sequence[str]
    ) -> Callable[[], CheckedDraft]:
        """The work is left to the caller: it compares each word with each, and no move may wait."""
        game, actor = await self._current(game_id, token)
        if (seat := actor.seat) is None:
            raise engine.NotAllowedError("token: only a player has a sheet to check")
        move = await self._moves.glance(game_id, game)
        return lambda: CheckedDraft(flaws=sheets.flaws(move, seat, words))

    async def view(self, game_id: str, token: str | None) -> GameView:
        return view(game_id, *await self._current(game_id, token), self._moves.clock())

    async def _current(self, game_id: str, token: str | None) -> tuple[Game, Actor]:
        game, actor = await self._moves.look(game_id, token)
        if game.deadline is not None and game.deadline <= self._moves.clock():
            game = await self.advance(game_id)
        return game, _anew(game, actor)

    async def advance(self, game_id: str) -> Game:
        return await self._moves.make(game_id, lambda attempt: attempt.move.game)

    async def export(self, game_id: str) -> GameExport:
        def play(attempt: Attempt) -> Game:
            attempt.move.require(attempt.move.game.phase == "finished", "game_not_finished")
            return attempt.move.game

        return await self._database.call(
            self._export, game_id, await self._moves.make(game_id, play)
        )

    def _export(self, game_id: str, game: Game) -> GameExport:
        history = self._moves.history(game_id, 0, game.event_id)
        return GameExport(
            game=view(game_id, game, SPECTATOR, self._moves.clock()),
            events=log.seen_by_all(history),
        )


def _anew(game: Game, actor: Actor) -> Actor:
    """A move may have changed the caller's seat or role."""
    return (game.actor(actor.person.number) or SPECTATOR) if actor.person else actor


def _issue(attempt: Attempt, token: str, person: int) -> None:
    add = partial(rows.add_token, game_id=attempt.game_id, digest=tokens.digest(token))
    attempt.besides.append(partial(add, person=person))


def _add(connection: Connection, game_id: str, history: Sequence[log.LogEvent], now: float) -> None:
    rows.add_game(connection, game_id, now)
    append(connection, [Outcome(game_id, 0, [event.model_dump_json() for event in history], now)])


def _add_rematch(connection: Connection, attempt: Attempt) -> None:
    game, now = attempt.move.game, attempt.move.now
    history, people = lobby.rematch(game, now)
    _add(connection, game.next_game or "", history, now)
    rows.copy_tokens(connection, attempt.game_id, game.next_game or "", people)
