"""Random legal and illegal actions on the pure core."""

import copy

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from hasteworte.game import log
from hasteworte.game.engine import NotAllowedError
from hasteworte.game.move import RefusedError
from hasteworte.game.replay import replay
from hasteworte.game.state import SPECTATOR, Actor
from hasteworte.game.views import view
from players import HOST, Party

WORDS = ["Löwe", "Löwin", "Gnu", "Zebra", "Zebrafink", "Bus", "Pavian", "Okapi", ""]
seats = st.sampled_from([0, 1, 2, HOST])
words = st.sampled_from(WORDS)
sheets = st.lists(words, max_size=6)
cards = st.lists(st.integers(1, 3), min_size=1, max_size=2, unique=True)
lag = st.sampled_from([0, 0, 0, 1])


class RandomGame(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 99), pause=st.sampled_from([0, 4]), votes=st.booleans())
    def create(self, seed, pause, votes):
        self.party = Party(
            seed=seed,
            tasks=["Tiere", "Tiere"],
            track=["handicap", "handicap"],
            announce_seconds=pause,
            objection_seconds=pause,
            vote_on_invalid=votes,
        )
        self.game = self.party.game

    def attempt(self, seat, kind, /, **fields):
        before = copy.deepcopy(self.game), len(self.party.move.events)
        try:
            self.party.act(seat, kind, **fields)
        except (RefusedError, NotAllowedError):
            assert (self.game, len(self.party.move.events)) == before

    @rule(seat=seats, kind=st.sampled_from(["start", "next_round", "double", "veto"]))
    def call(self, seat, kind):
        self.attempt(seat, kind)

    @rule(seat=seats, sheet=sheets, revision=st.none() | st.integers(0, 3))
    def write(self, seat, sheet, revision):
        self.attempt(seat, "write", words=sheet, revision=revision)

    @rule(seat=seats, laid=cards)
    def bid(self, seat, laid):
        self.attempt(seat, "bid", cards=laid)

    @rule(written=st.tuples(sheets, sheets, sheets), bids=st.tuples(cards, cards, cards))
    def play_up_to_the_reading(self, written, bids):
        if self.game.phase in ("lobby", "round_over"):
            self.everyone_returns()
            self.party.write_and_bid([",".join(sheet) for sheet in written], bids)

    @rule(seat=seats, word=words)
    def read_anything(self, seat, word):
        self.attempt(seat, "read", word=word)

    @rule()
    def read_in_turn(self):
        if self.game.phase == "reading" and (seat := self.game.reader) is not None:
            standing = [e.word for e in self.game.hands[seat].sheet if e.state == "open"]
            self.party.read(seat, standing[-1])

    @rule(seat=seats, late=lag, word=words)
    def dispute(self, seat, late, word):
        read_id = max(self.game.last_read_id - late, 0)
        self.attempt(
            seat,
            "appeal" if word else "object",
            read_id=read_id,
            **({"word": word} if word else {}),
        )

    @rule(seat=seats, late=lag, ballots=st.lists(st.tuples(seats, st.booleans()), max_size=5))
    def object_and_vote(self, seat, late, ballots):
        self.attempt(seat, "object", read_id=self.game.last_read_id)
        for voter, accept in ballots:
            self.attempt(
                voter, "vote", vote_id=max(self.game.last_vote_id - late, 0), accept=accept
            )

    @rule(seat=seats, kind=st.sampled_from(["leave", "resume", "resume", "rematch"]))
    def come_and_go(self, seat, kind):
        if self.game.round:
            self.attempt(seat, kind)

    @rule(seat=seats, whom=st.integers(0, 4))
    def remove(self, seat, whom):
        if self.game.round:
            self.attempt(seat, "remove", seat=whom)

    @rule()
    def come_late(self):
        if self.game.phase != "finished" and len(self.game.players) < 5:
            self.party.join(f"Gast {self.game.joins}")

    @rule(seat=seats)
    def agree(self, seat):
        self.attempt(seat, "agree", read_id=self.game.last_read_id)

    @rule(seconds=st.sampled_from([1, 5, 61]))
    def wait(self, seconds):
        self.party.wait(seconds)

    @invariant()
    def the_stored_log_gives_the_same_state(self):
        stored = (event.model_dump_json() for event in self.party.move.events)
        assert replay(map(log.parse_event, stored)) == self.game

    @invariant()
    def moving_a_copy_leaves_the_original(self):
        history = self.party.move.events
        cut = max(len(history) - 5, 1)
        earlier = replay(history[:cut])
        untouched = copy.deepcopy(earlier)
        assert replay(history[cut:], earlier.copy()) == self.game
        assert earlier == untouched

    @invariant()
    def pawns_stand_where_the_words_put_them(self):
        for seat, hand in enumerate(self.game.hands):
            accepted = sum(word.seat == seat and not word.rejected for word in self.game.read)
            moved = self.game.players[seat].position - hand.start
            assert accepted == hand.count("read") <= hand.bid
            assert moved == 0 or (accepted == hand.bid and 0 < moved <= 2 * hand.bid)

    @invariant()
    def unread_words_stay_secret(self):
        if self.game.phase in ("round_over", "finished"):
            return
        spoken = {word.word for word in self.game.read} | {v.asked.word for v in self.game.votes}
        for actor in (SPECTATOR, Actor("host"), Actor("player", 0)):
            seen = view("G", self.game, actor, 0)
            own = {entry.word for entry in seen.sheet or ()}
            text = seen.model_dump_json()
            assert not [word for word in set(WORDS[:-1]) - spoken - own if f'"{word}"' in text]

    def everyone_returns(self):
        for seat in range(len(self.game.players)):
            self.party.act(seat, "resume")

    def teardown(self):
        """Whatever happened, the game can be played to its end."""
        self.party.finish_round()
        self.everyone_returns()
        while self.game.phase != "finished":
            self.party.write_and_bid(["Gnu,Okapi,Luchs,Kudu,Yak", "Uhu,Iltis,Lama"], [2, 2])
            self.party.finish_round()
        assert self.party.positions[self.game.winner] == max(self.party.positions)


TestRandomGame = RandomGame.TestCase
TestRandomGame.settings = settings(max_examples=80, stateful_step_count=40)
