import codecs
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cubirds import Game, RecordError
from cubirds.formats.record import Deal, Record
from tests.games import CASES, position

CLEAN = (CASES / "records/clean/2-players.txt").read_text("utf-8")
HEADER = "cubirds 1\nplayers 2\nseed 7\n"
WITH_NOTES = """cubirds 1
players 2
seed 7
first 0
name 0 Ｎorth,  the; #1 东家
tag date 2026-12-25
lay T 1 left, refill right, pass
standin 1 on
lay W 3 right, refill left
standin 1 off
flock F
result resigned 0
"""


def full_width(text):
    return "".join(chr(ord(char) + 0xFEE0) if "!" <= char <= "~" else char.replace(" ", "　") for char in text)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        ("\ufeff牌谱\n" + CLEAN).encode("gb18030"),
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        CLEAN.replace(" ", " \t "),
        CLEAN.replace(" ", ""),
        CLEAN.replace(", ", "\n"),
        CLEAN.replace(", ", "；").replace("\nlay", "\n;lay"),
        CLEAN.replace("\n", "\n# lay nothing\n"),
        full_width(CLEAN),
        full_width(CLEAN).encode("gb18030"),
    ],
    ids=range(16),
)
def test_a_record_reads_however_it_was_saved(saved):
    assert Game.from_record(saved).record() == CLEAN


def test_names_tags_standins_and_the_result_are_kept_as_written():
    assert Game.from_record(WITH_NOTES).record() == WITH_NOTES


def test_a_result_is_dropped_when_play_goes_on():
    game = Game.from_record(WITH_NOTES)
    assert "result" not in game.play(game.legal_moves()[0]).record()


@pytest.mark.parametrize("change", [str, str.upper, full_width])
def test_a_game_made_from_a_position_has_a_record(change):
    game = Game.from_position(position()).play("lay P 1 left")
    assert json.loads(game.record().splitlines()[1].removeprefix("position ")) == position()
    assert Game.from_record(change(game.record())) == game


def test_a_name_cannot_add_a_line_to_a_record():
    text = Record(Deal(2, "7", 0), names=((0, "A\nlay T 1 left\x1b[2J"),)).text()
    assert Game.from_record(text).moves == ()
    assert "\x1b" not in text


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "empty"),
        (b"\r\n ", 1, "empty"),
        ("a shopping list", 1, "not a record"),
        (b"cubirds 1\n\n\xff\xff\xff", 3, "not text"),
        ("x" * 4_000_001, 1, "limit is 4,000,000"),
        ("cubirds 0", 1, "no format 0"),
        ("cubirds 1\nseed 7", 1, "no 'players'"),
        ("cubirds 1\nplayers two", 2, "players NUMBER"),
        ("cubirds 1\nplayers " + "9" * 9000, 2, "players NUMBER"),
        ("cubirds 1\nplayers 2\nseed a b", 3, "a seed is"),
        (HEADER + "seed 8", 4, "already given on line 3"),
        (HEADER + "first 2", 4, "no seat 2"),
        ("cubirds 1\nname 3 A\nplayers 2\nseed 7", 2, "no seat 3"),
        (HEADER + "name 0 A\nname 0 B", 5, "already has a name"),
        (HEADER + "lay T 1 left\nfirst 1", 5, "above the first move"),
        (HEADER + "result resigned 1\nlay T 1 left", 5, "nothing may follow"),
        (HEADER + "standin 0 maybe", 4, "on|off"),
        (HEADER + "\n\nlay F 1 left", 6, "no flamingo"),
        (HEADER + HEADER, 4, "second record"),
        (HEADER + "position {}", 4, "in place of"),
        ("cubirds 1\nposition " + "[" * 100_000, 2, "not JSON"),
        ("cubirds 1\nposition " + json.dumps(position(known=["F", ""])), 2, "known cards"),
    ],
    ids=lambda value: str(value)[:20] if not isinstance(value, int) else "",
)
def test_a_fault_is_reported_with_its_line_and_cause(text, line, cause):
    with pytest.raises(RecordError, match=f"^line {line}: .*{cause}") as caught:
        Game.from_record(text)
    assert caught.value.line == line
    assert len(str(caught.value)) < 250


@given(st.integers(0, len(WITH_NOTES)), st.integers(0, 5), st.binary(max_size=4) | st.text(max_size=4).map(str.encode))
def test_a_damaged_record_is_read_whole_or_refused_in_one_line(place, cut, inserted):
    data = WITH_NOTES.encode()
    try:
        game = Game.from_record(data[:place] + inserted + data[place + cut :])
    except RecordError as error:
        message = str(error)
    else:
        message = "line read"
        assert Game.from_record(game.record()) == game
    assert message.startswith("line ")
    assert message.isprintable()
