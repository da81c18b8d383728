from collections import Counter

import numba
import pytest

from cubirds import Game
from cubirds.cards.species import DECK, ORDER, holds, in_order, without
from cubirds.kernel.guess import redeal
from cubirds.kernel.state import new_states
from cubirds.rules.game import memory_of
from tests.games import position, random_game
from tests.kernel.states import state_of, unpack

_redeal = numba.njit(lambda game, origin: redeal(game, origin))


def guesses(view, number):
    states = new_states(2)
    states[:] = state_of(view)
    for _ in range(number):
        _redeal(states[1], states[0])
        yield states[1]


@pytest.mark.parametrize("players", [2, 3, 5])
def test_a_guess_agrees_with_all_that_the_player_remembers(players):
    for game in list(random_game(players, seed=players))[:-1:5]:
        view = game.view(game.to_move)
        memory = memory_of(view)
        for state in guesses(view, 5):
            hands, draw, discard = list(map(unpack, state["hands"])), unpack(state["draw"]), unpack(state["discard"])
            assert in_order("".join([*hands, draw, discard, *view.rows, *view.collections])) == DECK
            assert (hands[view.seat], len(draw), len(discard)) == (view.hand, view.draw_count, view.discard_count)
            assert holds(discard, memory.discarded)
            for seat in set(range(players)) - {view.seat}:
                hidden = without(hands[seat], view.known[seat])
                assert (len(hands[seat]), len(hidden)) == (view.hand_sizes[seat], len(memory.hidden[seat]))
                for letter in ORDER:
                    assert hidden.count(letter) <= sum(letter not in ruled_out for ruled_out in memory.hidden[seat])


def test_every_unseen_card_is_as_likely_but_for_a_species_just_laid():
    view = Game.from_position(position()).play("lay W 1 left").play("pass").play("pass").view(1)
    held = Counter("".join(unpack(state["hands"][0]) for state in guesses(view, 4000)))
    unseen = memory_of(view).unseen.replace("W", "")
    assert "W" not in held
    for letter in set(unseen):
        assert held[letter] / held.total() == pytest.approx(unseen.count(letter) / len(unseen), abs=0.01)
