import sys
from contextlib import closing
from pathlib import Path

import pytest

from cubirds import Game
from cubirds.arena import games
from cubirds.arena.games import Match, Referee
from cubirds.arena.intervals import interval

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def _where_the_rascals_can_be_imported(monkeypatch):
    monkeypatch.chdir(ROOT)


def program(manner):
    return f'exec:"{sys.executable}" tests/arena/rascals.py {manner}'


def play(*bots, games=1, **settings):
    with closing(Referee(Match(bots, games, "1", keeps_records=True, **settings))) as referee:
        return [referee.play(number) for number in range(games)]


def test_each_deal_is_played_from_every_seat():
    names = ("easy", "random", "examples.greedy:Greedy")
    outcomes = play(*names, games=6)
    seeds = [Game.from_record(outcome.record).position()["seed"] for outcome in outcomes]
    assert seeds == [seeds[0]] * 3 + [seeds[3]] * 3
    assert seeds[0] != seeds[3]
    for outcome in outcomes:
        winners = Game.from_record(outcome.record).winners
        for bot, name in enumerate(names):
            seat = (bot + outcome.number) % 3
            assert f"name {seat} {name}\n" in outcome.record
            assert outcome.shares[bot] == (seat in winners) / len(winners)


def test_a_capped_game_is_split_among_all(monkeypatch):
    monkeypatch.setattr(games, "MOST_TURNS", 5)
    (outcome,) = play("easy", "random", "random", "random")
    assert (outcome.capped, outcome.shares) == (True, (0.25,) * 4)
    assert outcome.record.count("lay ") == 5
    assert outcome.record.endswith("result capped 0 1 2 3\n")


@pytest.mark.parametrize("bot", ["tests.arena.rascals:Polite", program("polite")])
def test_a_bot_from_outside_is_told_the_start_and_the_end_and_its_prints_stay_text(bot, capfd):
    assert [outcome.forfeit for outcome in play(bot, "easy", games=2)] == [None, None]
    printed, remarks = capfd.readouterr()
    assert (printed, remarks.count("start int"), remarks.count("end over")) == ("", 2, 2)
    assert "\x1b" not in remarks


@pytest.mark.parametrize(
    ("bot", "why"),
    [
        ("tests.arena.rascals:Raises", "raised ValueError at rascals.py:"),
        ("tests.arena.rascals:Unmakeable", "no weights"),
        ("tests.arena.rascals:Exits", "stopped without an answer, with status 3"),
        ("tests.arena.rascals:Hangs", "no answer within 0.5 s"),
        ("tests.arena.rascals:Cheats", "answered illegally: cannot flock F in the lay phase"),
        ("tests.arena.rascals:Mute", "answered None, not a move"),
        (program("exits"), "stopped without an answer, with status 3"),
        (program("hangs"), "no answer within 0.5 s"),
        (program("floods"), "a line of over 1000 bytes"),
        (program("babbles"), "is not a move"),
    ],
)
def test_a_bot_that_misbehaves_forfeits_to_the_others(bot, why):
    (outcome,) = play("easy", bot, "random", timeout=0.5 if "within" in why else 60)
    assert (outcome.shares, outcome.capped, outcome.forfeit[0]) == ((0.5, 0, 0.5), False, 1)
    assert why in outcome.forfeit[1]
    assert outcome.forfeit[1].isprintable()
    assert Game.from_record(outcome.record).to_move == (0 if "Unmakeable" in bot else 1)


def test_after_a_crash_a_bot_plays_the_next_game():
    outcomes = play("tests.arena.rascals:CrashesFromSeatZero", "easy", games=2)
    assert [outcome.forfeit is None for outcome in outcomes] == [False, True]


@pytest.mark.parametrize(("score", "games", "bounds"), [(0.5, 100, (0.4038, 0.5962)), (1, 10, (0.7225, 1))])
def test_intervals_are_wilsons(score, games, bounds):
    assert interval(score, games) == pytest.approx(bounds, abs=1e-4)
