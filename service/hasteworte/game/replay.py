"""Events to state: the only place where a game changes."""

from collections.abc import Iterable
from typing import TypeVar

from hasteworte.game import log
from hasteworte.game.state import Game, Hand, Person, Player, Vote
from hasteworte.schemas import events
from hasteworte.schemas.view import Notice, ReadWord, SheetEntry, VoteResult

Card = TypeVar("Card", int, str)
_NOTICES = 10
_PHASE_AFTER = {
    "task_drawn": "announcing",
    "writing_started": "writing",
    "bidding_started": "bidding",
    "bids_revealed": "reading",
    "word_read": "reading",
    "vote_opened": "voting",
    "vote_closed": "reading",
    "round_ended": "round_over",
    "game_finished": "finished",
}


def replay(history: Iterable[log.LogEvent], game: Game | None = None) -> Game:
    """The state after these events: from the start, or from where `game` stands."""
    for event in history:
        if isinstance(event, log.Created):
            game = Game(event.settings, list(event.tasks), event.task_number, event.records_votes)
            game.since, game.is_rematch = event.at, event.is_rematch
            game.spent_cards += event.spent_cards
        elif game:
            apply(game, event)
    if game is None:
        raise ValueError("a log begins with the game's creation")
    return game


def apply(game: Game, event: log.LogEvent) -> None:
    game.event_id += 1
    if event.type in _PHASE_AFTER:
        game.phase, game.since = _PHASE_AFTER[event.type], event.at
        game.agreed = {}
    _apply_to_seats(game, event)
    _apply_to_round(game, event)


def _apply_to_seats(game: Game, event: log.LogEvent) -> None:
    match event:
        case log.Joined(seat=seat):
            if seat == len(game.players):
                game.players.append(Player(event.team or event.name, event.age, []))
                if game.round:
                    game.hands.append(Hand(0, dealt=False, plays=False))
            game.players[seat].people.append(Person(game.joins, event.name, game.round))
            game.joins += 1
            if game.round:
                _tell(game, "joined_late", event.name)
        case events.TokenReissued(seat=seat):
            _tell(game, "token_reissued", event.member or game.players[seat].people[0].name)
        case events.PlayerLeft():
            _leave(game, event)
        case events.PlayerResumed(seat=seat):
            player, hand = game.players[seat], game.hands[seat]
            player.left = player.missed_wait = False
            hand.plays = hand.dealt and game.phase in ("announcing", "writing", "bidding")
            _tell(game, "resumed", player.name)
        case events.WriterChanged(seat=seat, member=name):
            game.players[seat].people.sort(key=lambda person: person.name != name)
            _tell(game, "took_over", name)
        case events.WaitMissed():
            for seat in event.seats:
                game.players[seat].missed_wait = True
        case log.SheetWritten(seat=seat) | log.BidLaid(seat=seat) | log.BallotCast(seat=seat):
            game.players[seat].missed_wait = False
        case events.WordRead():
            game.players[event.seat].missed_wait = event.absent
        case events.RematchOpened():
            game.next_game = event.next_game


def _leave(game: Game, event: events.PlayerLeft) -> None:
    player = game.players[event.seat]
    _tell(game, "removed" if event.removed else "left", event.member or player.name)
    if event.member:
        player.people = [person for person in player.people if person.name != event.member]
    elif game.phase == "lobby":
        del game.players[event.seat]
    else:
        if game.phase == "reading" and game.reader == event.seat:
            game.since, game.agreed = event.at, {}  # the next reader gets a whole wait
        player.left, game.hands[event.seat].plays = True, False


def _tell(game: Game, kind: str, name: str) -> None:
    notice = Notice(event_id=game.event_id, round=game.round, kind=kind, name=name)
    notices = [*game.notices, notice]
    if len(notices) > _NOTICES:
        # A host must not be able to push a reissued token out of sight with other news.
        notices.remove(next((n for n in notices[:-1] if n.kind != "token_reissued"), notices[0]))
    game.notices = tuple(notices)


def _apply_to_round(game: Game, event: log.LogEvent) -> None:
    match event:
        case events.RoundStarted():
            game.round, game.round_master = event.round, event.round_master
            game.hands = [
                Hand(each.position, dealt=not each.left, plays=not each.left)
                for each in game.players
            ]
            game.reading_order, game.read, game.votes = [], [], []
        case events.HandicapDrawn():
            _spend(game.spent_handicaps, event.handicap.id)
            for seat in event.seats:
                game.hands[seat].handicap = event.handicap
        case events.TaskDrawn():
            game.task, game.task_id = event.task, event.task_id
            if event.card is None:
                del game.own_tasks[0]
            else:
                _spend(game.spent_cards, event.card)
        case events.Doubled(seat=seat):
            game.hands[seat].doubled = game.players[seat].double_used = True
        case events.Vetoed(seat=seat):
            game.players[seat].veto_used = True
            _tell(game, "vetoed", game.players[seat].name)
            for player, hand in zip(game.players, game.hands, strict=True):
                player.double_used &= not hand.doubled
                hand.doubled = False
        case events.WritingStarted():
            game.stop = event.at + game.settings.seconds
        case log.SheetWritten():
            hand = game.hands[event.seat]
            hand.sheet[event.kept[0] : len(hand.sheet) - event.kept[1]] = [
                SheetEntry(word=word, late=place in event.late)
                for place, word in enumerate(event.words)
            ]
            hand.revision = hand.revision if event.revision is None else event.revision
            hand.writes += 1
            hand.letters_written += sum(map(len, event.words))
        case log.BidLaid():
            game.hands[event.seat].cards = event.cards
        case events.BidsRevealed():
            game.reading_order = event.reading_order
        case events.WordRead():
            game.read.append(ReadWord.model_validate(event.model_dump()))
            game.last_read_id, game.hands[event.seat].absent = event.read_id, event.absent
        case log.Marked():
            for mark in event.marks:
                game.hands[mark.seat].sheet[mark.index] = mark.entry
        case events.Agreed():
            game.agreed[event.seat] = event.at
        case log.VoteAsked():
            game.votes.append(Vote(event))
            game.last_vote_id = event.vote_id
            if event.seat is not None:
                game.hands[event.seat].votes_asked += 1
        case log.BallotCast():
            game.votes[-1].ballots[event.seat] = event.accept
        case events.VoteClosed():
            vote = game.votes[-1]
            vote.result = VoteResult.model_validate(event.model_dump())
            vote.timed_out = event.at >= vote.asked.at + game.settings.wait_seconds
            if event.seat is not None:
                game.hands[event.seat].votes_lost += event.accepted != vote.asked.hopes
            if event.kind == "objection" and not event.accepted:
                game.read[-1] = game.read[-1].model_copy(update={"rejected": True})
        case events.Moved():
            game.players[event.seat].position = event.position
        case events.GameFinished():
            game.winner = event.winner


def _spend(spent: list[Card], card: Card) -> None:
    """A card that is drawn again shows that its pile was reshuffled."""
    if card in spent:
        spent.clear()
    spent.append(card)
