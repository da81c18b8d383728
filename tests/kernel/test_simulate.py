import pytest

from cubirds import CuBirdsError
from cubirds.kernel import simulate


# The lengths are those of random games by an independent implementation.
@pytest.mark.parametrize(("players", "turns"), [(2, 78.1), (3, 92.6), (4, 99.1), (5, 93.8)])
def test_random_games_have_their_known_length_and_no_seat_is_favoured(players, turns):
    result = simulate(players, games=40_000, seed=1)
    assert result.games == 40_000
    assert result.turns / result.games == pytest.approx(turns, abs=0.4)
    assert sum(result.wins) >= result.games
    assert len(result.wins) == players
    assert max(result.wins) / min(result.wins) < 1.05


def test_the_seed_alone_decides_the_result():
    result = simulate(3, games=9001, seed=7)
    assert result == simulate(3, games=9001, seed="7", threads=3)
    assert result != simulate(3, games=9001, seed=8)


def test_no_games_give_zeros():
    assert simulate(2, games=0).wins == (0, 0)


@pytest.mark.parametrize(
    "arguments", [{"players": 6}, {"players": 2.0}, {"games": -1}, {"games": 10**13}, {"threads": 0}, {"seed": -1}]
)
def test_bad_arguments_are_refused_by_name(arguments):
    with pytest.raises(CuBirdsError, match=next(iter(arguments))):
        simulate(**arguments)
