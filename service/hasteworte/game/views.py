"""What a caller may see of a game. Every secret is kept, or given away, here and in log.py."""

from hasteworte.game import votes
from hasteworte.game.state import Actor, Game, Hand
from hasteworte.schemas.view import GameView, PlayerView, Question, VoteView


def view(game_id: str, game: Game, actor: Actor, now: float) -> GameView:
    own = _hand(game, actor.seat) if actor.seat is not None and _is_insider(game, actor) else None
    return GameView(
        id=game_id,
        event_id=game.event_id,
        settings=game.settings.model_copy(update={"task_number": game.task_number}),
        goal=game.goal,
        handicap_fields=game.handicap_fields,
        phase=game.phase,
        round=game.round,
        task=game.task,
        task_id=game.task_id,
        seconds_left=_until(game.deadline, now),
        objection_seconds_left=(game.phase == "reading" and _until(game.open_until, now)) or 0,
        agreed=sorted(game.agreed),
        moderator_seconds_left=_until(game.moderator_until, now),
        own_tasks_left=len(game.own_tasks),
        round_master=game.round_master,
        reader=game.reader,
        reading_order=game.reading_order,
        players=[_player(game, seat, actor) for seat in range(len(game.players))],
        read=game.read,
        vote=_vote(game) if game.phase == "voting" else None,
        results=[vote.result for vote in game.votes if vote.result],
        notices=list(game.notices),
        winner=game.winner,
        next_game=game.next_game,
        role=actor.role,
        seat=actor.seat,
        name=actor.person.name if actor.person else None,
        sheet=own.sheet if own else None,
        revision=own.revision if own else None,
    )


def _is_insider(game: Game, actor: Actor) -> bool:
    """Whether the caller sees their seat's sheet and bid."""
    return actor.role == "player" or bool(actor.person and not game.is_newcomer(actor.person))


def _until(moment: float | None, now: float) -> float | None:
    return None if moment is None else round(max(moment - now, 0), 3)


def _hand(game: Game, seat: int) -> Hand:
    return game.hands[seat] if game.hands else Hand(0)


def _player(game: Game, seat: int, actor: Actor) -> PlayerView:
    player, hand = game.players[seat], _hand(game, seat)
    bid_is_known = bool(game.reading_order) or (seat == actor.seat and _is_insider(game, actor))
    return PlayerView(
        seat=seat,
        name=player.name,
        members=[person.name for person in player.people] if game.settings.teams else [],
        position=player.position,
        moved=player.position - hand.start,
        plays=hand.plays,
        left=player.left,
        missed_wait=player.missed_wait,
        cards_laid=len(hand.cards),
        bid=hand.bid if hand.cards and bid_is_known else None,
        handicap=hand.handicap,
        doubled=hand.doubled,
        double_left=game.settings.double and not player.double_used,
        veto_left=game.settings.veto and not player.veto_used,
        sheet=hand.sheet if game.phase in ("round_over", "finished") else None,
    )


def _vote(game: Game) -> VoteView:
    vote = game.votes[-1]
    question = vote.asked.model_dump(include=set(Question.model_fields))
    return VoteView(
        **question,
        voted=sorted(vote.ballots),
        tie=votes.tie(game),
        awaits_moderator=votes.awaits_moderator(game),
    )
