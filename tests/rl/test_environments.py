import hashlib
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from cubirds import CuBirdsError, Game, IllegalMoveError, InvalidMoveError, rl
from cubirds.formats.position import position_from_dict
from tests.games import random_game
from tests.kernel.states import packed

# PettingZoo warns of every observation that is a dict with a mask, as its own card games' are.
pytestmark = pytest.mark.filterwarnings("ignore:Observation:UserWarning")

NAME = "cubirds.rl:CuBirds-v0"


def any_legal(masks, random):
    return (random.random(masks.shape) + masks).argmax(-1)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_pettingzoos_own_tests_pass(players):
    api_test(rl.env(players=players), num_cycles=200)
    seed_test(lambda: rl.env(players=players), num_cycles=50)


@pytest.mark.parametrize("opponent", ["random", "easy", "hard"])
def test_gymnasiums_own_test_passes(opponent):
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        check_env(gymnasium.make(NAME, players=3, opponent=opponent).unwrapped)


def test_version_0_of_actions_and_observations_never_changes():
    moves = {0: "lay F 1 left", 11: "lay O 2 right", 64: "refill left", 66: "draw", 67: "flock F", 75: "pass"}
    assert {number: str(rl.MOVES[number]) for number in moves} == moves
    seen = rl.observe(Game.new(2, seed=7).play("lay T 1 left").view(1))
    parts = {name: seen[place].tolist() for name, place in rl.LAYOUT.items()}
    assert parts["hand"] == [2, 0, 2, 0, 0, 1, 1, 2]
    assert (parts["rows"][8:16], parts["offsets"][8:16]) == ([0, 1, 0, 0, 0, 1, 0, 1], [0, 1, 0, 0, 0, 0, 0, 2])
    assert parts["known"][8:16] == [0, 0, 0, 0, 1, 0, 1, 0]
    assert seen[rl.LAYOUT["hand_sizes"].start :].tolist() == [8, 9, 0, 0, 0, 80, 0, 1, 1, 1, 2]
    everything = b"".join(rl.observe(game.view(2)).tobytes() for game in random_game(4, 1))
    assert hashlib.sha256(everything + repr(rl.MOVES).encode()).hexdigest()[:12] == "d59e84ea2906"


@pytest.mark.parametrize("players", [2, 5])
def test_dealing_the_unseen_cards_afresh_changes_no_observation_mask_or_picture(players):
    env, other, random = rl.env(players, "ansi"), rl.env(players, "ansi"), np.random.default_rng(1)
    env.reset(seed=1)
    other.reset()
    while env.game.phase != "over":
        for seat, agent in enumerate(env.possible_agents):
            other._dealt.game = env.game.view(seat).guess(seed=seat)
            np.testing.assert_equal(other.observe(agent), env.observe(agent))
            assert agent != env.agent_selection or other.render() == env.render()
        env.step(any_legal(env.last()[0]["action_mask"], random))
    assert sum(env.rewards.values()) == pytest.approx(0)
    assert [seat for seat, agent in enumerate(env.agents) if env.rewards[agent] > 0] == list(env.game.winners)


def test_an_illegal_action_is_never_silent_and_changes_nothing():
    env = rl.env()
    env.reset(seed=1)
    before = env.game
    for action, error in [
        (75, IllegalMoveError),
        (76, InvalidMoveError),
        (-1, InvalidMoveError),
        (None, InvalidMoveError),
    ]:
        with pytest.raises(error):
            env.step(action)
    assert env.game is before

    for env, actions in [(gymnasium.make(NAME), [75, 76, -1]), (gymnasium.make_vec(NAME, 3), [[75, 10**12, -1]])]:
        seen, _ = env.reset(seed=1)
        for action in actions:
            after, reward, terminated, _, info = env.step(action)
            assert (np.all(info["illegal"]), np.any(reward), np.any(terminated)) == (True, False, False)
            np.testing.assert_equal(after, seen)


def test_the_turn_cap_is_a_truncation():
    env, random = rl.env(max_turns=3), np.random.default_rng(1)
    env.reset(seed=1)
    for _ in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        env.step(None if truncated else any_legal(seen["action_mask"], random))
    assert (reward, terminated, sum(move.kind == "lay" for move in env.game.moves)) == (0, False, 3)

    for env in (gymnasium.make(NAME, max_turns=3), gymnasium.make_vec(NAME, 1, max_turns=3)):
        (_, info), truncated = env.reset(seed=1), False
        while not truncated:
            _, reward, terminated, truncated, info = env.step(any_legal(info["action_mask"], random))
            assert not np.any([reward, terminated, info["illegal"]])


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_batch_observes_what_a_view_does(players):
    games = [game for game in random_game(players, players) if game.to_move == 0 or game.phase == "over"]
    envs = gymnasium.make_vec(NAME, len(games), players=players)
    envs.reset(seed=1)
    envs._games[:] = [packed(position_from_dict(game.position()), [()] * players) for game in games]
    seen, rewards, terminated, _, info = envs.step(np.full(len(games), -1))
    np.testing.assert_equal(seen, [rl.observe(game.view(0)) for game in games])
    np.testing.assert_equal(info["action_mask"], [rl.action_mask(game.view(0)) for game in games])
    assert terminated.tolist() == [game.phase == "over" for game in games]
    assert (rewards[-1] > 0) == (0 in games[-1].winners)


@pytest.mark.parametrize(("opponent", "low", "high"), [("random", -0.1, 0.1), ("hard", -1, -0.95)])
def test_a_batch_plays_fair_games_again_and_again_and_repeats_with_its_seed(opponent, low, high):
    def rewards_of_random_play():
        envs, random, results = gymnasium.make_vec(NAME, 500, opponent=opponent), np.random.default_rng(1), []
        _, info = envs.reset(seed=1)
        for _ in range(400):
            seen, rewards, terminated, _, info = envs.step(any_legal(info["action_mask"], random))
            assert seen in envs.observation_space
            assert not info["illegal"].any()
            results += rewards[terminated].tolist()
        return results

    results = rewards_of_random_play()
    assert len(results) > 1000
    assert low <= np.mean(results) <= high
    assert results == rewards_of_random_play()


@pytest.mark.parametrize(
    "make",
    [
        lambda: rl.env(players=6),
        lambda: rl.env(render_mode="rgb_array"),
        lambda: rl.env().step(0),
        lambda: gymnasium.make(NAME, opponent="wizard"),
        lambda: gymnasium.make_vec(NAME, 2, opponent="easy"),
        lambda: (envs := gymnasium.make_vec(NAME, 2), envs.reset(), envs.step([0])),
    ],
)
def test_a_wrong_setting_is_a_clear_error(make):
    with pytest.raises(CuBirdsError):
        make()


def test_without_the_extra_a_bot_can_still_observe_and_env_says_what_to_install():
    code = "import sys; sys.modules['gymnasium'] = None; import cubirds.rl as rl; print(len(rl.MOVES)); rl.env()"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert (done.stdout, "pip install '.[rl]'" in done.stderr) == ("76\n", True)
