"""A record's `result` line counts only where its moves allow it."""

import pytest

from cubirds import Game
from cubirds.rules.results import has_false_result, result_of, timed_out
from tests.games import position

GOING = Game.new(3, seed=7).record()
WON = (
    Game.from_position(position(hands=["FFW", "R"], collections=["OTDPMW", "R"], phase="flock"))
    .play("flock F")
    .record()
)
NO_DEAL = Game.from_position(
    position(
        rows=["W" * 19, "R" * 19, "M" * 17 + "P" * 13, "D" * 13 + "T" * 10],
        hands=["", "", ""],
        collections=["FF", "W", "R"],
        phase="over",
        winners=[0],
    )
).record()


@pytest.mark.parametrize(
    ("record", "line", "result"),
    [
        (GOING, "result resigned 1", ("resigned", (1,))),
        (GOING, "result capped", ("capped", ())),
        (GOING, "result capped 0 1 2", ("capped", (0, 1, 2))),
        (GOING, "result adjourned 2", ("adjourned", (2,))),
        (WON, "result collection 0", ("collection", (0,))),
        (NO_DEAL, "result no_deal 0", ("no_deal", (0,))),
        (NO_DEAL, "standin 0 on\nresult no_deal 2 1", ("no_deal", (1, 2))),
    ],
    ids=range(7),
)
def test_a_result_that_a_table_could_give_counts(record, line, result):
    game = Game.from_record(record + line)
    assert (result_of(game), has_false_result(game)) == (result, False)


@pytest.mark.parametrize(
    ("record", "claims"),
    [
        (GOING, ["collection 0", "collection", "no_deal 1", "resigned", "resigned 0 1 2", "abandoned 1"]),
        (WON, ["collection 1", "collection 0 1", "no_deal 0", "resigned 1", "capped", "adjourned 1"]),
        (NO_DEAL, ["no_deal 1 2", "no_deal 0 1", "no_deal", "collection 0"]),
    ],
    ids=range(3),
)
def test_a_result_that_the_moves_contradict_gives_way_to_them(record, claims):
    for claim in claims:
        game = Game.from_record(f"{record}result {claim}")
        assert (result_of(game), has_false_result(game)) == (result_of(Game.from_record(record)), True), claim


def test_only_a_loser_can_have_lost_on_time():
    tags = "tag timed_out 0\ntag timed_out 1\ntag timed_out 9\n"
    assert timed_out(Game.from_record(GOING + tags + "result resigned 1")) == [0]
