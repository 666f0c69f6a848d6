"""A round up to the reading: task, handicap, double and veto, writing and bidding; and its end."""

from hasteworte.game import log
from hasteworte.game.state import GRACE_SECONDS, Actor
from hasteworte.game.table import Table
from hasteworte.schemas import events
from hasteworte.schemas.game import Write

_MAX_WRITES = 2_000


def start(table: Table, actor: Actor) -> None:
    game, chosen = table.game, table.game.settings.first_round_master
    table.require_phase("lobby")
    table.require(actor.role == "host" or not game.settings.moderator, "moderator_leads")
    table.require(len(game.players) >= 2, "too_few_players")
    table.require(chosen is None or chosen < len(game.players), "round_master_missing")
    oldest = max(range(len(game.players)), key=lambda seat: game.players[seat].age or 0)
    _begin(table, oldest if chosen is None else chosen)


def next_round(table: Table, actor: Actor) -> None:
    game = table.game
    table.require_phase("round_over")
    leads = actor.role == "host" or not game.settings.moderator
    table.require(leads or table.now >= game.since + game.settings.wait_seconds, "moderator_leads")
    _begin(table, ((game.round_master or 0) + 1) % len(game.players))


def _begin(table: Table, round_master: int) -> None:
    game = table.game
    table.emit(events.RoundStarted(round=game.round + 1, round_master=round_master))
    lead = max(player.position for player in game.players)
    if lead in game.handicap_fields:
        cards = table.judge.handicaps()
        pile = [card for card in cards if card.id not in game.spent_handicaps] or cards
        leaders = [seat for seat, player in enumerate(game.players) if player.position == lead]
        table.emit(events.HandicapDrawn(handicap=table.chance.choice(pile), seats=leaders))
    _draw_task(table)


def _draw_task(table: Table) -> None:
    game = table.game
    if game.own_tasks:
        text = game.own_tasks[0]
        table.emit(events.TaskDrawn(task=text, task_id=table.judge.deck_id(text), card=None))
    else:
        cards = table.judge.cards(game.task_number)
        task = table.chance.choice([t for t in cards if t.card not in game.spent_cards] or cards)
        table.emit(events.TaskDrawn(task=task.text, task_id=task.id, card=task.card))
    if not (game.settings.double or game.settings.veto):
        table.emit(events.WritingStarted())


def double(table: Table, seat: int) -> None:
    table.require(table.game.settings.double, "variant_off")
    table.require_phase("announcing")
    table.require(not table.game.players[seat].double_used, "double_used")
    table.emit(events.Doubled(seat=seat))


def veto(table: Table, seat: int) -> None:
    table.require(table.game.settings.veto, "variant_off")
    table.require_phase("announcing")
    table.require(not table.game.players[seat].veto_used, "veto_used")
    table.emit(events.Vetoed(seat=seat))
    _draw_task(table)


def write(table: Table, seat: int, action: Write) -> None:
    game = table.game
    table.require(game.phase not in ("reading", "voting"), "time_up")
    table.require_phase("writing", "bidding")
    hand = game.hands[seat]
    table.require(table.now <= game.stop + GRACE_SECONDS, "time_up")
    words = [word.strip() for word in action.words if table.judge.spelling(word)]
    if action.revision is None:
        stale = words == [entry.word for entry in hand.sheet]
    else:
        stale = hand.revision is not None and action.revision <= hand.revision
    if not stale:
        table.require(not hand.cards, "already_bid")
        table.require(hand.writes < _MAX_WRITES, "too_many_writes")
        table.emit(log.SheetWritten(seat=seat, words=words, revision=action.revision))


def bid(table: Table, seat: int, cards: list[int]) -> None:
    game = table.game
    if game.phase in ("bidding", "reading") and game.hands[seat].cards == cards:
        return
    table.require_phase("bidding")
    table.require(not game.hands[seat].cards, "already_bid")
    table.emit(log.BidLaid(seat=seat, cards=cards, cards_laid=len(cards)))
    if all(hand.cards for hand in game.hands):
        bids, first = [hand.bid for hand in game.hands], game.round_master or 0
        order = sorted(range(len(bids)), key=lambda s: (bids[s], (s - first) % len(bids)))
        table.emit(events.BidsRevealed(bids=bids, reading_order=order))


def end_round(table: Table) -> None:
    game = table.game
    table.emit(events.RoundEnded(sheets=[list(hand.sheet) for hand in game.hands]))
    # Of two who are level, the one who read first got there first.
    leader = max(game.reading_order, key=lambda seat: game.players[seat].position)
    if game.players[leader].position >= game.goal or game.round >= game.settings.max_rounds:
        table.emit(events.GameFinished(winner=leader))
