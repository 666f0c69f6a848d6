"""A round up to the reading: task, handicap, double and veto, writing and bidding; and its end."""

from hasteworte.game import log
from hasteworte.game.move import Move
from hasteworte.game.state import GRACE_SECONDS, Actor
from hasteworte.schemas import events
from hasteworte.schemas.game import Write

_MAX_WRITES = 2_000


def start(move: Move, actor: Actor) -> None:
    game, chosen = move.game, move.game.settings.first_round_master
    move.require_phase("lobby")
    move.require(actor.role == "host" or not game.settings.moderator, "moderator_leads")
    move.require(len(game.players) >= 2, "too_few_players")
    move.require(chosen is None or chosen < len(game.players), "round_master_missing")
    oldest = max(range(len(game.players)), key=lambda seat: game.players[seat].age or 0)
    _begin(move, oldest if chosen is None else chosen)


def next_round(move: Move, actor: Actor) -> None:
    game = move.game
    move.require_phase("round_over")
    leads = actor.role == "host" or not game.settings.moderator
    move.require(leads or move.now >= game.since + game.settings.wait_seconds, "moderator_leads")
    _begin(move, ((game.round_master or 0) + 1) % len(game.players))


def _begin(move: Move, round_master: int) -> None:
    game = move.game
    move.emit(events.RoundStarted(round=game.round + 1, round_master=round_master))
    lead = max(player.position for player in game.players)
    if lead in game.handicap_fields:
        cards = move.judge.handicaps()
        pile = [card for card in cards if card.id not in game.spent_handicaps] or cards
        leaders = [seat for seat, player in enumerate(game.players) if player.position == lead]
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


def double(move: Move, seat: int) -> None:
    move.require(move.game.settings.double, "variant_off")
    move.require_phase("announcing")
    move.require(not move.game.players[seat].double_used, "double_used")
    move.emit(events.Doubled(seat=seat))


def veto(move: Move, seat: int) -> None:
    move.require(move.game.settings.veto, "variant_off")
    move.require_phase("announcing")
    move.require(not move.game.players[seat].veto_used, "veto_used")
    move.emit(events.Vetoed(seat=seat))
    _draw_task(move)


def write(move: Move, seat: int, action: Write) -> None:
    game = move.game
    move.require(game.phase not in ("reading", "voting"), "time_up")
    move.require_phase("writing", "bidding")
    hand = game.hands[seat]
    move.require(move.now <= game.stop + GRACE_SECONDS, "time_up")
    words = [word.strip() for word in action.words if move.judge.spelling(word)]
    if action.revision is None:
        stale = words == [entry.word for entry in hand.sheet]
    else:
        stale = hand.revision is not None and action.revision <= hand.revision
    if not stale:
        move.require(not hand.cards, "already_bid")
        move.require(hand.writes < _MAX_WRITES, "too_many_writes")
        move.emit(log.SheetWritten(seat=seat, words=words, revision=action.revision))


def bid(move: Move, seat: int, cards: list[int]) -> None:
    game = move.game
    if game.phase in ("bidding", "reading") and game.hands[seat].cards == cards:
        return
    move.require_phase("bidding")
    move.require(not game.hands[seat].cards, "already_bid")
    move.emit(log.BidLaid(seat=seat, cards=cards, cards_laid=len(cards)))
    if all(hand.cards for hand in game.hands):
        bids, first = [hand.bid for hand in game.hands], game.round_master or 0
        order = sorted(range(len(bids)), key=lambda s: (bids[s], (s - first) % len(bids)))
        move.emit(events.BidsRevealed(bids=bids, reading_order=order))


def end_round(move: Move) -> None:
    game = move.game
    move.emit(events.RoundEnded(sheets=[list(hand.sheet) for hand in game.hands]))
    # Of two who are level, the one who read first got there first.
    leader = max(game.reading_order, key=lambda seat: game.players[seat].position)
    if game.players[leader].position >= game.goal or game.round >= game.settings.max_rounds:
        move.emit(events.GameFinished(winner=leader))
