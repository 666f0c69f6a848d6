"""A round up to the reading: task, handicap, double and veto, and bidding; and its end."""

from hasteworte.game import log
from hasteworte.game.move import Move
from hasteworte.game.state import Actor
from hasteworte.schemas import events


def start(move: Move, actor: Actor) -> None:
    game, chosen = move.game, move.game.settings.first_round_master
    move.require_phase("lobby")
    _require_lead(move, actor)
    move.require(len(game.players) >= 2, "too_few_players")
    move.require(chosen is None or chosen < len(game.players), "round_master_missing")
    oldest = max(range(len(game.players)), key=lambda seat: game.players[seat].age or 0)
    _begin(move, oldest if chosen is None else chosen)


def next_round(move: Move, actor: Actor) -> None:
    game = move.game
    move.require_phase("round_over")
    _require_lead(move, actor)
    present = [seat for seat, player in enumerate(game.players) if not player.left]
    move.require(len(present) >= 2, "too_few_players")
    _begin(move, next((seat for seat in present if seat > (game.round_master or 0)), present[0]))


def _require_lead(move: Move, actor: Actor) -> None:
    until = move.game.moderator_until
    waited = until is not None and move.now >= until
    move.require(actor.role == "host" or waited, "moderator_leads")


def _begin(move: Move, round_master: int) -> None:
    game = move.game
    move.emit(events.RoundStarted(round=game.round + 1, round_master=round_master))
    lead = max(game.players[seat].position for seat in game.playing)
    if lead in game.handicap_fields:
        cards = move.judge.handicaps()
        pile = [card for card in cards if card.id not in game.spent_handicaps] or cards
        leaders = [seat for seat in game.playing if game.players[seat].position == lead]
        move.emit(events.HandicapDrawn(handicap=move.chance.choice(pile), seats=leaders))
    _draw_task(move)


def _draw_task(move: Move) -> None:
    game = move.game
    if game.own_tasks:
        text = game.own_tasks[0]
        move.emit(events.TaskDrawn(task=text, task_id=move.judge.deck_id(text), card=None))
    else:
        cards = move.judge.cards(game.task_number)
        task = move.chance.choice([t for t in cards if t.card not in game.spent_cards] or cards)
        move.emit(events.TaskDrawn(task=task.text, task_id=task.id, card=task.card))
    if not (game.settings.double or game.settings.veto):
        move.emit(events.WritingStarted())


def _require_task(move: Move, task: str | None) -> None:
    move.require_phase("announcing")
    move.require(task in (None, move.game.task, move.game.task_id), "stale_task")


def double(move: Move, seat: int, task: str | None) -> None:
    move.require(move.game.settings.double, "variant_off")
    _require_task(move, task)
    move.require(not move.game.players[seat].double_used, "double_used")
    move.emit(events.Doubled(seat=seat))


def veto(move: Move, seat: int, task: str | None) -> None:
    move.require(move.game.settings.veto, "variant_off")
    _require_task(move, task)
    move.require(not move.game.players[seat].veto_used, "veto_used")
    move.emit(events.Vetoed(seat=seat))
    _draw_task(move)


def bid(move: Move, seat: int, cards: list[int]) -> None:
    game = move.game
    if game.phase in ("bidding", "reading") and game.hands[seat].cards == cards:
        return
    move.require_phase("bidding")
    move.require(not game.hands[seat].cards, "already_bid")
    move.emit(log.BidLaid(seat=seat, cards=cards, cards_laid=len(cards)))
    reveal_if_all_have_bid(move)


def bid_for_absent(move: Move) -> None:
    missing = [seat for seat in move.game.playing if not move.game.hands[seat].cards]
    for seat in missing:
        move.emit(log.BidLaid(seat=seat, cards=[1], cards_laid=1))
    move.emit(events.WaitMissed(seats=missing))
    reveal_if_all_have_bid(move)


def reveal_if_all_have_bid(move: Move) -> None:
    game = move.game
    if game.phase == "bidding" and all(game.hands[seat].cards for seat in game.playing):
        bids, first = [hand.bid for hand in game.hands], game.round_master or 0
        order = sorted(game.playing, key=lambda s: (bids[s], (s - first) % len(bids)))
        move.emit(events.BidsRevealed(bids=bids, reading_order=order))


def end_round(move: Move) -> None:
    game = move.game
    move.emit(events.RoundEnded(sheets=[list(hand.sheet) for hand in game.hands]))
    lead = max(player.position for player in game.players)
    if lead >= game.goal or game.round >= game.settings.max_rounds:
        finish(move)


def finish(move: Move) -> None:
    game = move.game
    # Of two who are level, the one who read first got there first.
    seats = [*game.reading_order, *range(len(game.players))]
    move.emit(events.GameFinished(winner=max(seats, key=lambda s: game.players[s].position)))
