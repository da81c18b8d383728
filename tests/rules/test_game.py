import copy
import pickle
import subprocess
import sys
import tracemalloc
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cubirds import CuBirdsError, Game, IllegalMoveError, InvalidPositionError
from cubirds.cards.species import DECK
from tests.games import position, random_game


@given(st.integers(2, 5), st.integers(0, 10**6))
def test_any_game_keeps_its_cards_has_a_legal_move_and_replays(players, seed):
    for game in random_game(players, seed):
        now = game.position()
        cards = "".join([*now["rows"], *now["hands"], *now["collections"], now["draw"], now["discard"]])
        assert Counter(cards) == Counter(DECK)
        assert bool(game.legal_moves()) == (game.phase != "over")
        assert Game.from_position(now).position() == now
    again = Game.from_record(game.record())
    assert again == game
    assert again.position() == now
    assert again.view(0).log == game.view(0).log


def test_nothing_handed_out_can_change_a_game():
    game = Game.new(2, seed=7).play("lay T 1 left")
    before = copy.deepcopy((game.position(), game.view(0).to_dict(), game.record()))
    game.position()["rows"].clear()
    game.view(0).to_dict()["log"][0].clear()
    game.view(0).log[0].clear()
    game.legal_moves().clear()
    game.play("refill left")
    assert (game.position(), game.view(0).to_dict(), game.record()) == before
    assert len(game.legal_moves()) == 2
    with pytest.raises((AttributeError, TypeError)):
        game.phase = "over"


def long_game(moves):
    """Players who hoard cards and never flock go on and on."""

    def hoard(move):
        taken = view.preview(move).taken
        return len(set(view.hand.replace(move.species, "") + taken)), len(taken)

    game = Game.new(2, seed=6)
    for _ in range(moves):
        view = game.view(game.to_move)
        game = game.play(max((move for move in view.legal_moves() if move.kind != "flock"), key=hoard))
    return game


def test_a_move_copies_nothing_of_a_long_past_and_a_long_game_pickles():
    game = long_game(4000)
    assert len(game.moves) == 4000
    move = game.legal_moves()[0]
    tracemalloc.start()
    game.play(move).view(0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000  # One copy of the moves alone would take 32,000.
    assert pickle.loads(pickle.dumps(game)).view(1).log == game.view(1).log


@pytest.mark.parametrize(
    ("fields", "move", "reason", "cause"),
    [
        ({}, "lay F 1 left", "not_in_hand", "no flamingo"),
        ({}, "pass", "wrong_phase", "lay phase"),
        ({"phase": "draw"}, "flock P", "wrong_phase", "draw or pass"),
        ({"phase": "flock"}, "flock P", "too_few", "needs 4 parrots, and the hand holds 2"),
        ({"phase": "over", "collections": ["FOTDPMW", "W"], "winners": [0]}, "pass", "game_over", "over"),
    ],
)
def test_an_illegal_move_says_why(fields, move, reason, cause):
    with pytest.raises(IllegalMoveError, match=cause) as caught:
        Game.from_position(position(**fields)).play(move)
    assert caught.value.reason == reason


@pytest.mark.parametrize(
    "arguments",
    [
        (1,),
        (6,),
        ("2",),
        (2.0,),
        (2, -1),
        (2, ""),
        (2, "A"),
        (2, "a\n"),
        (2, True),
        (2, 10**5000),
        (2, 1, 2),
        (2, 1, -1),
    ],
    ids=range(12),
)
def test_a_game_that_cannot_be_dealt_is_refused(arguments):
    with pytest.raises(CuBirdsError, match=r"players|seed|seat"):
        Game.new(*arguments)


@pytest.mark.parametrize("seat", [-1, 2, "0", True])
def test_there_is_no_view_from_a_seat_that_is_not_there(seat):
    with pytest.raises(CuBirdsError, match="no seat"):
        Game.new(2).view(seat)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ([], "an object"),
        ({}, "no 'hands'"),
        (position() | {"discard": "O"}, "11 owls in place of 10"),
        (position() | {"draw": 3}, "'draw' takes"),
        (position() | {"seed": None}, "a seed is"),
        (position() | {"known": [""]}, "'known' must be a list of 2"),
        (position(rows=["OFO", "WMR", "TRW", "MDT"]), "owls in row 1 are split"),
        (position(rows=["", "WMR", "TRW", "MDT"]), "row 1 is empty"),
        (position(rows=["WMR"] * 3), "list of 4"),
        (position(known=["F", ""]), "known cards of seat 0"),
        (position(discard_known="F"), "discard_known"),
        (position(to_move=2), "'to_move'"),
        (position(to_move=True), "'to_move'"),
        (position(phase="nap"), "'phase'"),
        (position(phase="refill"), "refill_row"),
        (position(refill_row=1), "refill_row"),
        (position(phase="refill", refill_row=1), "needs no refill"),
        (position(phase="draw", rest="last hand"), "both piles empty"),
        (position(hands=["", "R"]), "seat 0 cannot have an empty hand"),
        (position(hands=["R", ""], phase="flock"), "seat 1 cannot have an empty hand"),
        (position(collections=["WWWRRR", "M"]), "has won"),
        (position(winners=[0]), "before the game is over"),
        (position(phase="over", winners=[0]), "no collection has won"),
        (position(phase="over", collections=["WWWRRR", "M"], winners=[1]), r"'winners' is \[0\]"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_position_is_refused_with_its_cause(values, cause):
    with pytest.raises(InvalidPositionError, match=cause):
        Game.from_position(values)


def test_importing_the_library_loads_only_the_standard_library():
    code = "import sys; old = set(sys.modules); import cubirds; print(*sys.modules.keys() - old)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"cubirds"}
