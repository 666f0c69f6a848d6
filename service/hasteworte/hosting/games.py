"""What callers can do with a game."""

from functools import partial

from hasteworte.game import engine, lobby, log
from hasteworte.game.state import SPECTATOR, Game
from hasteworte.game.views import view
from hasteworte.hosting import library, tokens
from hasteworte.hosting.live import News
from hasteworte.hosting.moves import Move, Moves, Once, news_of, unknown_game
from hasteworte.schemas import events
from hasteworte.schemas.export import GameExport
from hasteworte.schemas.game import Action, CreatedGame, Joining, NewGame, SeatToken
from hasteworte.schemas.view import GameView
from hasteworte.store import games as rows
from hasteworte.store.database import Database
from hasteworte.store.moves import Outcome, append


class Games:
    def __init__(self, database: Database, moves: Moves) -> None:
        self._database, self._moves = database, moves

    def create(self, new: NewGame) -> CreatedGame:
        now, token = self._moves.clock(), tokens.new_token()
        created = lobby.create(new, now, self._moves.chance).model_dump_json()
        with self._database.write() as connection:
            if new.book:
                library.authorise(connection, new.book, new.book_token or None)
            game_id = tokens.new_code()
            while rows.last_event_id(connection, game_id) is not None:
                game_id = tokens.new_code()
            rows.add_game(connection, game_id, now)
            append(connection, game_id, Outcome(0, [created], False, None, now))
            rows.add_token(connection, game_id, tokens.digest(token), "host", None)
        return CreatedGame(id=game_id, token=token)

    def join(self, game_id: str, joining: Joining, key: str | None) -> SeatToken:
        def play(move: Move) -> SeatToken | str:
            token = tokens.repeatable_token(key, move.salt) if key else tokens.new_token()
            if move.repeated:
                return token
            seat = lobby.join(move.table, joining)
            role = "member" if len(move.table.game.players[seat].members) > 1 else "player"
            return _issue(move, game_id, token, role, seat)

        once = Once(key, joining.model_dump_json()) if key else None
        joined = self._moves.make(game_id, play, once=once)
        if isinstance(joined, str):
            return SeatToken(seat=self._moves.look(game_id, joined)[1].seat or 0, token=joined)
        return joined

    def reissue(self, game_id: str, token: str, seat: int) -> SeatToken:
        def play(move: Move) -> SeatToken:
            if move.actor.role != "host":
                raise engine.NotAllowedError("token: only the host can reissue a seat's token")
            move.table.require(seat < len(move.table.game.players), "no_such_seat")
            # The event also overtakes every move that is under way with the old token.
            move.table.emit(events.TokenReissued(seat=seat))
            move.besides.append(partial(rows.revoke_player, game_id=game_id, seat=seat))
            return _issue(move, game_id, tokens.new_token(), "player", seat)

        return self._moves.make(game_id, play, token)

    def act(self, game_id: str, token: str, action: Action, key: str | None) -> GameView:
        def play(move: Move) -> GameView:
            if not move.repeated:
                engine.act(move.table, move.actor, action)
            return view(game_id, move.table.game, move.actor, move.table.now)

        once = Once(key, action.model_dump_json()) if key else None
        return self._moves.make(game_id, play, token, once)

    def view(self, game_id: str, token: str | None) -> GameView:
        game, actor = self._moves.look(game_id, token)
        if game.deadline is not None and game.deadline <= self._moves.clock():
            game = self.advance(game_id)
        return view(game_id, game, actor, self._moves.clock())

    def advance(self, game_id: str) -> Game:
        return self._moves.make(game_id, lambda move: move.table.game)

    def export(self, game_id: str) -> GameExport:
        def play(move: Move) -> GameView:
            move.table.require(move.table.game.phase == "finished", "game_not_finished")
            return view(game_id, move.table.game, SPECTATOR, move.table.now)

        game = self._moves.make(game_id, play)
        with self._database.read() as connection:
            history = map(log.parse_event, rows.log(connection, game_id, 0, game.event_id))
        dumped = [event.model_dump(mode="json", exclude={"age"}) for event in history]
        return GameExport(game=game, events=dumped)

    def news(self, game_id: str, after: int) -> News:
        with self._database.read() as connection:
            last = rows.last_event_id(connection, game_id)
            if last is None:
                raise unknown_game()
            stored = rows.log(connection, game_id, after, last) if after < last else ()
        return news_of(min(after, last), map(log.parse_event, stored))


def _issue(move: Move, game_id: str, token: str, role: str, seat: int) -> SeatToken:
    digest = tokens.digest(token)
    move.besides.append(lambda connection: rows.add_token(connection, game_id, digest, role, seat))
    return SeatToken(seat=seat, token=token)
