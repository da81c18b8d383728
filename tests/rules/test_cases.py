"""Known answers from a separate implementation of the rules."""

import json

import pytest

from cubirds import Game, RecordError
from tests.games import CASES

CORNERS = [json.loads(line) for line in (CASES / "rules.jsonl").read_text("utf-8").splitlines()]
RECORDS = CASES / "records"
LAST_POSITIONS = json.loads((RECORDS / "last-positions.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CORNERS, ids=lambda case: case["name"])
def test_a_corner_of_the_rules(case):
    game = Game.from_position(case["position"])
    assert [str(move) for move in game.legal_moves()] == case["legal"]
    after = game.play(case["move"])
    assert after.position() == case["after"]
    assert game.position() == case["position"]
    assert Game.from_position(case["after"]).position() == case["after"]


def test_a_seed_deals_the_same_game_for_ever():
    position = Game.new(2, seed=7).position()
    assert position["rows"] == ["WPT", "MOR", "WRM", "DMF"]
    assert position["hands"] == ["OTPPMWWR", "FFTTMWRR"]
    assert position["collections"] == ["P", "T"]
    assert position["draw"] == "RTDDDWRFMFWDWRMMMFRRMMORPRWOTWPMDOROMWPPRWWPWWOMRRDWDMDWWROTFRDODMPPPDOWRPTWMRDT"
    assert Game.new(2, seed="7").position() == position


@pytest.mark.parametrize("name", sorted(LAST_POSITIONS))
def test_a_whole_game_replays_and_is_written_back_the_same(name):
    text = (RECORDS / "clean" / name).read_text("utf-8")
    game = Game.from_record(text)
    assert game.position() == LAST_POSITIONS[name]
    assert game.record() == text


@pytest.mark.parametrize("path", sorted((RECORDS / "as-saved").iterdir()), ids=lambda path: path.name)
def test_a_record_reads_as_people_save_it(path):
    assert Game.from_record(path.read_bytes()).position() == LAST_POSITIONS["2-players.txt"]


@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("move-after-the-end-line-74.txt", 74, "the game is over"),
        ("move-out-of-phase-line-9.txt", 9, "phase"),
        ("newer-format-line-1.txt", 1, "newer"),
        ("no-seed.txt", None, "no 'seed' line"),
        ("no-such-row-line-7.txt", 7, "rows are 1 to 4"),
        ("six-players-line-2.txt", 2, "2 to 5 players"),
    ],
)
def test_a_broken_record_is_refused_with_its_line_and_cause(name, line, cause):
    with pytest.raises(RecordError, match=f"^line {line}: .*{cause}" if line else f"^the header has {cause}") as caught:
        Game.from_record((RECORDS / "broken" / name).read_bytes())
    assert caught.value.line == (line or 1)
