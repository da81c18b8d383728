"""No table is ever stuck: resigning, clocks and stand-ins."""

from cubirds import Game, Move
from cubirds.server.limits import Limits
from cubirds.server.tables import playing, timing
from cubirds.server.tables.entries import extend
from cubirds.server.tables.ratings import places
from cubirds.server.tables.state import record
from cubirds.server.tables.table import Table
from tests.tables import at, planted, refusal, sent

THREE = ("human", "human", "human")


def computer_turn(table, now):
    """Let whichever computer is to move finish its turn."""
    turns = table.turns
    while table.computer and (table.turns == turns or table.game.phase != "lay"):
        table = playing.computer_move(table, table.game.legal_moves()[0], now)
    return table


def test_resigning_against_one_other_ends_the_game():
    table = playing.resign(planted()[0], 1, 5)
    assert sent(table, None, 5)["result"] == {"winners": [0], "reason": "resigned"}
    assert sent(table, None, 5)["seed"] == "7"
    assert not sent(table, None, 5)["seats"][1]["timed_out"]
    assert record(table, {}).endswith("result resigned 0\n")
    assert refusal(playing.move, table, 0, "lay T 1 left", table.version, 6) == "not_your_turn"


def test_with_two_others_left_a_computer_plays_the_seat_on_and_never_flocks():
    table = at(playing.resign(planted(THREE)[0], 0, 5), hands=["FFFO", "R", "W"], phase="flock")
    assert (table.result, table.computer) == (None, "normal")
    assert refusal(playing.move, table, 0, "flock F", table.version, 6) == "not_your_turn"
    assert refusal(playing.come_back, table, 0, 6) == "not_allowed"
    assert playing.computer_move(table, Move.parse("flock F"), 6).game.view(0).hand == "FFFO"
    assert playing.resign(table, 2, 7).result == ("resigned", (1,))


def test_a_player_who_resigned_cannot_win_by_a_failed_deal():
    rows = ["R" * 20 + "P" * 13, "W" * 20, "M" * 15, "D" * 13 + "T" * 8]
    table = playing.resign(planted(THREE)[0], 2, 5)
    table = at(table, rows=rows, hands=["", "O", "O"], collections=["M", "TT", "FFM"], phase="draw")
    assert sent(table, 0, 5)["page"]["previews"]["pass"]["winners"] == [1]
    table = playing.move(table, 0, "pass", table.version, 6)
    assert (table.game.winners, table.result) == ((2,), ("no_deal", (1,)))


def test_when_the_clock_runs_out_the_computer_makes_that_turn_alone():
    table, _ = planted(turn_seconds=30)
    assert sent(table, 1, 10)["clock_remaining"] == 20
    assert timing.catch_up(table, 29.9, 0) is table
    table = timing.catch_up(table, 30, 0)
    assert (table.computer, table.seats[0].standin, timing.due(table)) == ("normal", "clock", 30.8)
    table = computer_turn(table, 35)
    assert (table.seats[0].standin, table.game.to_move, timing.due(table)) == (None, 1, 65)
    assert table.standins == ((0, 0, True), (table.moves, 0, False))
    table = playing.move(table, 1, str(table.game.legal_moves()[0]), table.version, 36)
    lays = [event for event in sent(table, 0, 36)["view"]["log"] if event["type"] == "lay"]
    assert [event.get("standin") for event in lays] == [True, None]


def test_a_clock_covers_the_whole_turn_and_survives_a_restart():
    table, _ = planted(turn_seconds=30)
    table = playing.move(table, 0, "lay T 1 left", table.version, 20)
    assert timing.due(extend(Table(table.id), table.unsaved)) == 30


def test_the_game_is_abandoned_when_stand_ins_have_made_everybodys_last_three_turns():
    table, _ = planted(turn_seconds=30)
    while not table.result:
        now = timing.due(table)
        table = computer_turn(timing.catch_up(table, now, 0), now)
    assert (table.turns, table.result) == (6, ("abandoned", ()))
    assert Game.from_record(record(table, {})).record().count("standin") == 12


def test_whoever_walks_away_from_a_rated_game_loses_it():
    table, _ = planted(turn_seconds=30, rated=True)
    while not table.result:
        now = timing.due(table)
        table = computer_turn(timing.catch_up(table, now, 0), now)
    assert (table.turns, table.result, places(table)) == (5, ("resigned", (1,)), [2, 0])
    seats = sent(table, None, now)["seats"]
    assert [(seat["missed_turns"], seat["timed_out"]) for seat in seats] == [(3, True), (2, False)]
    assert "\ntag timed_out 0\n" in record(table, {})


def test_one_turn_of_their_own_keeps_a_game_going():
    table, _ = planted(turn_seconds=30, think_seconds=0)
    while table.turns < 7:
        now = timing.due(table)
        if table.turns == 4:
            table = playing.move(table, table.game.to_move, str(table.game.legal_moves()[0]), table.version, now - 1)
        table = computer_turn(timing.catch_up(table, now, 0), now)
    assert table.result is None


def test_without_a_clock_a_long_absent_players_seat_can_be_handed_over_and_taken_back():
    table, _ = planted()
    assert refusal(playing.hand_over, table, 1, 0, 179) == "not_allowed"
    assert refusal(playing.hand_over, table, 0, 1, 180) == "not_allowed"
    table = playing.hand_over(table, 1, 0, 180)
    assert table.computer == "normal"
    assert computer_turn(table, 181).seats[0].standin == "absent"
    assert playing.come_back(table, 0, 181).computer is None
    assert playing.move(table, 0, "lay T 1 left", table.version, 181).seats[0].standin is None


def test_a_table_with_a_clock_needs_no_handover():
    assert refusal(playing.hand_over, planted(turn_seconds=1000)[0], 1, 0, 500) == "not_allowed"


def test_a_game_without_end_is_capped(monkeypatch):
    monkeypatch.setattr(playing, "limits", lambda: Limits(turns=4))
    table, _ = planted(think_seconds=0)
    while not table.result:
        table = playing.move(table, table.game.to_move, str(table.game.legal_moves()[-1]), table.version, 0)
    assert (table.turns, table.result) == (4, ("capped", ()))
