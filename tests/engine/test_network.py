from dataclasses import replace
from math import comb

import numpy as np
import pytest

from cubirds import CuBirdsError, Game
from cubirds.cards.moves import DRAW
from cubirds.cards.species import in_order
from cubirds.engine import plain, weights
from cubirds.engine.facts import LISTS
from cubirds.engine.layout import TABLE_ROWS, aligned, new_outlooks
from cubirds.engine.network import NETWORK
from cubirds.engine.opinion import chances_of, values_of
from cubirds.engine.policy import weigh
from cubirds.kernel.actions import FIRST_REFILL, MOVES, NUMBERS
from cubirds.kernel.state import new_state, new_states, state_of
from tests.games import position, random_game


def test_the_shipped_networks_are_small_and_named_by_their_hash():
    files = list(weights.FOLDER.iterdir())
    assert set(files) == {weights.shipped_path(players) for players in (2, 3, 4, 5)}
    assert sum(file.stat().st_size for file in files) < 5_000_000
    for file in files:
        assert file.stem.endswith(weights.hash_of(weights.read(file)))


@pytest.mark.parametrize("arrays", [None, {"table": np.zeros(3)}, {"table": np.array([print], object)}])
def test_a_file_that_is_no_network_is_refused(arrays, tmp_path):
    file = tmp_path / "2p-0.npz"
    np.savez(file, **arrays) if arrays else file.write_text("text")
    with pytest.raises(CuBirdsError, match="is not a network"):
        weights.read(file)


@pytest.mark.parametrize("players", [2, 3, 5])
def test_the_tuned_code_gives_the_plain_values_and_nearly_always_the_best_lay(players):
    network, outlooks, games = weights.shipped(players), new_outlooks(), new_states(300)
    plain.fill_with_turns(network, outlooks, new_state(), players, games)
    expected, lays = np.zeros((len(games), FIRST_REFILL)), np.zeros(len(games), np.int64)
    plain.value_plainly(network, outlooks[0], plain.scratch_for(network), games, new_states(1), expected)
    for game, values in zip(games, expected, strict=True):
        legal = np.flatnonzero(np.isfinite(values))
        assert values_of(game, [MOVES[action] for action in legal]) == pytest.approx(values[legal], abs=1e-3)
    plain.choose_tuned(network, outlooks, games, lays)
    assert np.mean(expected.max(axis=1) - expected[np.arange(len(games)), lays]) < 0.005


@pytest.mark.parametrize("players", [2, 4])
def test_a_value_does_not_depend_on_how_the_unseen_cards_lie(players):
    for game in list(random_game(players, seed=3))[:-1:7]:
        view = game.view(game.to_move)
        values = values_of(state_of(view), view.legal_moves(), closely=4)
        for other in (game, view.guess(seed=1)):
            assert values_of(state_of(view, other._position), view.legal_moves(), closely=4) == values


@pytest.mark.parametrize("players", [2, 4])
def test_a_close_look_at_a_draw_is_the_mean_of_what_follows_it(players):
    games = [game for game in random_game(players, seed=2) if game.phase == "draw"]
    for game in games[:24:6]:
        view = game.view(game.to_move).guess(seed=0).view(game.to_move)  # With no log, like those that follow.
        later = [view.guess(seed=seed).play("draw").view(view.seat) for seed in range(150)]
        chances = [max(chances_of(values_of(state_of(after), after.legal_moves()))) for after in later]
        closely = chances_of(values_of(state_of(view), [DRAW], closely=1))
        assert closely == pytest.approx([np.mean(chances)], abs=0.02)


def test_a_close_look_counts_the_pairs_that_would_win(monkeypatch):
    hopeless = aligned(NETWORK)[0]
    hopeless["last_bias"] = -50
    monkeypatch.setattr(weights, "shipped", lambda players: hopeless)
    fields = position(hands=["FW", "FFD"], known=["", "FFD"], collections=["OTDPMW", "R"], phase="draw")
    view = Game.from_position(fields).view(0)
    lucky = 1 - comb(view.draw_count - 3, 2) / comb(view.draw_count, 2)  # Three flamingos are unseen.
    assert chances_of(values_of(state_of(view), [DRAW], closely=1)) == pytest.approx([lucky], abs=1e-5)


def test_twin_species_can_be_swapped():
    swap = str.maketrans("OTDPWR", "TOPDRW")
    for game in list(random_game(2, seed=1))[:-1:11]:
        fields = game.position()
        twin = dict(fields, rows=[row.translate(swap) for row in fields["rows"]])
        twin |= {
            name: [in_order(s.translate(swap)) for s in fields[name]] for name in ("hands", "collections", "known")
        }
        twin |= {name: fields[name].translate(swap) for name in ("draw", "discard", "discard_known")}
        states = [state_of(Game.from_position(values).view(game.to_move)) for values in (fields, twin)]
        moves = game.legal_moves()
        swapped = [replace(move, species=move.species.translate(swap)) for move in moves]
        assert values_of(states[0], moves) == values_of(states[1], swapped)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("huge", ["hand", "known hand", "row", "discard"])
def test_the_most_lopsided_positions_stay_inside_the_table(huge, seat):
    fields = position(rest="discard" if huge == "discard" else "last hand", hands=["F", "O"], to_move=seat)
    if huge == "known hand":
        fields["known"] = fields["hands"]
    if huge == "row":
        fields["rows"][0], fields["hands"][1] = in_order(fields["rows"][0] + fields["hands"][1][1:]), "O"
    view = Game.from_position(fields).view(seat)
    outlooks = new_outlooks()
    for move in view.legal_moves():
        weigh(weights.shipped(2), outlooks, state_of(view), np.array([NUMBERS[move]]), np.zeros(1))
        for name in LISTS:
            assert 0 <= outlooks[name].min() <= outlooks[name].max() < TABLE_ROWS
