"""What callers can do with a game."""

from functools import partial

from hasteworte.game import engine, lobby
from hasteworte.game.state import SPECTATOR, Game
from hasteworte.game.views import view
from hasteworte.schemas import events
from hasteworte.schemas.export import GameExport
from hasteworte.schemas.game import Action, CreatedGame, Joining, NewGame, SeatToken
from hasteworte.schemas.view import GameView
from hasteworte.server.hosting import library, tokens
from hasteworte.server.hosting.moves import Attempt, Moves, Once
from hasteworte.server.store import games as rows
from hasteworte.server.store.database import Database
from hasteworte.server.store.moves import append


def _issue(attempt: Attempt, token: str, role: str, seat: int) -> None:
    digest = tokens.digest(token)
    attempt.besides.append(
        partial(rows.add_token, game_id=attempt.game_id, digest=digest, role=role, seat=seat)
    )


class Games:
    def __init__(self, database: Database, moves: Moves) -> None:
        self._database, self._moves = database, moves

    async def create(self, new: NewGame) -> CreatedGame:
        return await self._database.call(self._create, new)

    def _create(self, new: NewGame) -> CreatedGame:
        now, token = self._moves.clock(), tokens.new_token()
        created = lobby.create(new, now, self._moves.chance).model_dump_json()
        with self._database.write() as connection:
            if new.book:
                library.authorise(connection, new.book, new.book_token or None)
            game_id = tokens.new_code()
            while rows.last_event_ids(connection, [game_id]):
                game_id = tokens.new_code()
            rows.add_game(connection, game_id, now)
            append(connection, game_id, 0, [created], now=now)
            rows.add_token(connection, game_id, tokens.digest(token), "host", None)
        return CreatedGame(id=game_id, token=token)

    async def join(self, game_id: str, joining: Joining, key: str | None) -> SeatToken:
        def play(attempt: Attempt) -> tuple[int | None, str]:
            token = tokens.repeatable_token(key, attempt.salt) if key else tokens.new_token()
            if attempt.repeated:
                return None, token
            seat = lobby.join(attempt.move, joining)
            role = "member" if len(attempt.move.game.players[seat].members) > 1 else "player"
            _issue(attempt, token, role, seat)
            return seat, token

        once = Once(key, joining.model_dump_json()) if key else None
        seat, token = await self._moves.make(game_id, play, once=once)
        if seat is None:
            seat = (await self._moves.look(game_id, token))[1].seat or 0
        return SeatToken(seat=seat, token=token)

    async def reissue(self, game_id: str, token: str, seat: int) -> SeatToken:
        new = SeatToken(seat=seat, token=tokens.new_token())

        def play(attempt: Attempt) -> None:
            if attempt.actor.role != "host":
                raise engine.NotAllowedError("token: only the host can reissue a seat's token")
            attempt.move.require(seat < len(attempt.move.game.players), "no_such_seat")
            # The event also overtakes every move that is under way with the old token.
            attempt.move.emit(events.TokenReissued(seat=seat))
            attempt.besides.append(partial(rows.revoke_player, game_id=game_id, seat=seat))
            _issue(attempt, new.token, "player", seat)

        await self._moves.make(game_id, play, token)
        return new

    async def act(self, game_id: str, token: str, action: Action, key: str | None) -> GameView:
        def play(attempt: Attempt) -> Attempt:
            if not attempt.repeated:
                engine.act(attempt.move, attempt.actor, action)
            return attempt

        once = Once(key, action.model_dump_json()) if key else None
        made = await self._moves.make(game_id, play, token, once)
        return view(game_id, made.move.game, made.actor, self._moves.clock())

    async def view(self, game_id: str, token: str | None) -> GameView:
        game, actor = await self._moves.look(game_id, token)
        if game.deadline is not None and game.deadline <= self._moves.clock():
            game = await self.advance(game_id)
        return view(game_id, game, actor, self._moves.clock())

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
            events=[event.model_dump(mode="json", exclude={"age"}) for event in history],
        )
