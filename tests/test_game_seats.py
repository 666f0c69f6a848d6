"""People come and go."""

import pytest

from hasteworte.game import lobby
from hasteworte.game.replay import replay
from players import HOST, Party, refused

AFRICA = ["Typische Tiere in Afrika"] * 9
SHEETS = ["Löwe,Zebra", "Giraffe,Hyäne", "Pavian,Strauß"]


@pytest.fixture
def teams():
    party = Party([], teams=True, tasks=AFRICA)
    for name, team in [("Ida", "Rot"), ("Max", "Blau"), ("Ole", "Rot"), ("Uwe", "Rot")]:
        party.join(name, team=team)
    party.begin()
    party.act("Ida", "write", words=["Gnu"])
    return party


def test_leaving_the_lobby_frees_the_seat_and_the_name():
    party = Party()
    party.act("Anna", "leave")
    assert (party.view("Leo").seat, party.join("Anna"), party.game.actor(0)) == (1, 2, None)


def test_nobody_waits_for_who_has_left():
    party = Party(tasks=AFRICA, objection_seconds=4)
    party.write_and_bid(SHEETS, [1, 2])
    party.act(2, "leave")
    assert (party.game.phase, party.game.reading_order) == ("reading", [0, 1])
    party.wait(50)
    party.act(0, "leave")
    assert (party.game.reader, party.view().seconds_left) == (1, 60)
    refused("not_in_round", party.act, 0, "read", word="Löwe")


def test_leaving_can_decide_a_vote():
    party = Party(tasks=AFRICA, objection_seconds=4)
    party.write_and_bid(SHEETS, [1, 2, 2])
    party.read(0, "Löwe")
    party.act(1, "object", read_id=1)
    party.vote(True, False)
    party.act(HOST, "remove", seat=2)
    assert (party.game.phase, party.view().results[0].decided_by) == ("reading", "tie")


def test_players_remove_only_who_has_missed_a_wait():
    party = Party(tasks=AFRICA, objection_seconds=4)
    party.write_and_bid(SHEETS, [2])
    refused("still_playing", party.act, 0, "remove", seat=1)
    party.run_out()
    party.read(1, "Giraffe")
    refused("still_playing", party.act, 0, "remove", seat=1)
    party.act(0, "remove", member="leo")
    refused("no_such_seat", party.act, HOST, "remove", seat=5)
    assert (party.game.reader, party.view().notices[-1].kind) == (0, "removed")


def test_rounds_go_on_without_who_left_until_they_are_back():
    party = Party(tasks=AFRICA)
    party.begin()
    party.act(1, "leave")
    party.finish_round()
    party.begin()
    party.act(1, "resume")
    assert (party.game.round_master, party.game.playing) == (2, [0, 2])
    party.finish_round()
    party.begin()
    party.act(0, "leave")
    party.act(0, "resume")
    assert party.game.playing == [0, 1, 2]


def test_a_game_that_all_have_left_comes_to_rest():
    party = Party()
    party.begin()
    for seat in range(3):
        party.act(seat, "leave")
    party.finish_round()
    refused("too_few_players", party.begin)


def test_a_latecomer_plays_from_the_next_round_at_field_0():
    party = Party(["Anna", "Benno"], tasks=AFRICA, max_rounds=2)
    party.begin()
    assert party.join("Leo") == 2
    refused("not_in_round", party.act, 2, "write", words=["Gnu"])
    party.write_and_bid(SHEETS[:2], [1, 1])
    party.finish_round()
    assert party.positions == [1, 1, 0]
    party.write_and_bid(SHEETS, [1, 1, 2])
    party.finish_round()
    assert party.positions == [2, 2, 2]
    refused("game_over", party.join, "Max")


def test_a_member_takes_over_the_writing(teams):
    teams.act("Uwe", "take_over")
    teams.act("Uwe", "write", words=["Gnu", "Okapi"])
    assert (teams.view("Ida").role, len(teams.view("Ida").sheet)) == ("member", 2)
    assert teams.view().players[0].members == ["Uwe", "Ida", "Ole"]


def test_a_team_plays_on_until_its_last_member_has_gone(teams):
    teams.act("Ida", "leave")
    teams.act(HOST, "remove", member="Uwe")
    assert (teams.view("Ole").role, teams.game.playing) == ("player", [0, 1])
    teams.act("Ole", "leave")
    assert teams.game.playing == [1]


def test_who_joins_a_team_in_mid_round_sees_no_sheet_and_no_bid(teams):
    teams.join("Spion", team="Rot")
    teams.run_out()
    teams.act("Ida", "bid", cards=[3])
    seen = teams.view("Spion")
    assert (seen.sheet, seen.players[0].bid, teams.view("Ole").players[0].bid) == (None, None, 3)
    refused("not_in_round", teams.act, "Spion", "take_over")
    teams.finish_round()
    teams.begin()
    assert teams.view("Spion").sheet == []


def test_a_rematch_keeps_who_is_there_and_repeats_no_task():
    party = Party(tasks=["Obst"], max_rounds=2, first_round_master=2)
    party.begin()
    refused("wrong_phase", party.act, 0, "rematch")
    party.act(0, "leave")
    party.finish_round()
    party.begin()
    party.finish_round()
    history, people = lobby.rematch(party.game, 0)
    again = replay(history)
    assert ([each.name for each in again.players], people) == (["Benno", "Leo"], {1: 0, 2: 1})
    assert (again.own_tasks, len(again.spent_cards)) == ([], 1)
    assert (again.phase, again.settings.first_round_master) == ("lobby", None)


def test_a_rematch_can_begin_without_its_moderator():
    party = Party(moderator=True, max_rounds=1)
    party.wait(1000)
    refused("moderator_leads", party.act, 0, "start")
    party.begin()
    party.finish_round()
    party.game = party.move.game = replay(lobby.rematch(party.game, party.move.now)[0])
    refused("moderator_leads", party.act, 0, "start")
    party.wait(60)
    party.act(0, "start")
    assert party.game.round == 1
