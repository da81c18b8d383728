import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cubirds import CuBirdsError, InvalidMoveError, Move
from cubirds.cards.moves import DRAW, FLOCKS, LAYS, PASS, REFILLS

EVERY_MOVE = [*(move for moves in LAYS.values() for move in moves), *REFILLS, DRAW, *FLOCKS.values(), PASS]


def test_every_move_reads_back_from_its_text_and_is_hashable():
    assert len({Move.parse(str(move)) for move in EVERY_MOVE}) == 76
    assert [Move.parse(str(move)) for move in EVERY_MOVE] == EVERY_MOVE
    assert pickle.loads(pickle.dumps(EVERY_MOVE)) == EVERY_MOVE


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("  LAY   p\t1  Left ", "lay P 1 left"),
        ("ｌａｙ　Ｐ　１　ｌｅｆｔ", "lay P 1 left"),
        ("layr2r", "lay R 2 right"),
        ("lay reed warblers 3 L", "lay W 3 left"),
        ("lay warbler 4 r", "lay W 4 right"),
        ("flock Flamingoes", "flock F"),
        ("flock flamingos", "flock F"),
        ("flock magpie", "flock M"),
        ("打出 鹦鹉 1 左", "lay P 1 left"),
        ("打出知更鸟第２排右边", "lay R 2 right"),
        ("补牌右", "refill right"),
        ("refill l", "refill left"),
        ("抽牌", "draw"),
        ("飞回家 鹦鹉", "flock P"),
        ("跳过", "pass"),
        ("pass\u200b", "pass"),
        ("lay" + " " * 5000 + "P 1 left", "lay P 1 left"),
    ],
    ids=lambda text: text[:24],
)
def test_a_move_is_read_as_people_type_it(typed, move):
    assert str(Move.parse(typed)) == move


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("lay P 5 left", "no row 5"),
        ("lay P 0 left", "no row 0"),
        ("lay P -1 left", "no row -1"),
        ("lay X 1 left", "no species 'x'"),
        ("lay P 1", "lay SPECIES ROW"),
        ("lay P 1 up", "lay SPECIES ROW"),
        ("draw 2", "written 'draw'"),
        ("flock", "flock SPECIES"),
        ("", "starts with"),
        ("lay P " + "9" * 10_000 + " left", "over 100 characters"),
        (None, "is text"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_is_no_move_is_refused_with_its_cause(typed, cause):
    with pytest.raises(InvalidMoveError, match=cause):
        Move.parse(typed)


@pytest.mark.parametrize(
    "fields", [("fly",), ("lay", "P", 1), ("lay", "FO", 1, "left"), ("pass", "P"), ("draw", "", 2)]
)
def test_no_move_can_be_built_that_no_game_has(fields):
    with pytest.raises(InvalidMoveError):
        Move(*fields)


@given(st.sampled_from(["", "lay ", "flock ", "打出"]), st.text(st.characters()))
def test_any_text_gives_a_move_or_a_short_printable_error(start, text):
    try:
        outcome = str(Move.parse(start + text))
    except CuBirdsError as error:
        outcome = str(error)
    assert outcome.isprintable()
    assert len(outcome) < 800
