"""Self-play data, locally and on a real Dask cluster on loopback."""

import json
import socket
import subprocess
import sys
import time

import numpy as np
import psutil
import pytest
from distributed import LocalCluster

from cubirds import Game, rl
from cubirds.rl import selfplay
from tests.commands import cubirds, fails

MATCH = ("match", "easy", "random", "easy", "--games", 120, "--seed", 5, "--json")


def arrays(folder):
    with np.load(folder / "games-00000000.npz") as file:
        return dict(file)


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    folder = tmp_path_factory.mktemp("local")
    return json.loads(cubirds(*MATCH, "--workers", 1, "--data", folder, "--records", folder).stdout), folder


def test_the_data_is_what_each_player_saw_and_did(local):
    _, folder = local
    data, whole = arrays(folder), Game.from_record((folder / "game-002.txt").read_bytes())
    game = Game.from_record("\n".join(whole.record().splitlines()[:4]))
    rows = np.flatnonzero(data["games"] == 1)
    for row, move in zip(rows, whole.moves, strict=True):
        view = game.view(game.to_move)
        np.testing.assert_equal(data["observations"][row], rl.observe(view))
        assert (rl.MOVES[data["moves"][row]], data["masks"][row].sum()) == (move, len(view.legal))
        assert (data["seats"][row], data["results"][row] > 0) == (view.seat, view.seat in whole.winners)
        game = game.play(move)
    assert "already holds data" in fails(*MATCH, "--data", folder)


def test_games_are_written_in_order_however_they_arrive(tmp_path, monkeypatch):
    monkeypatch.setattr(selfplay, "GAMES_A_FILE", 2)
    shards, game = selfplay.Shards(tmp_path, 3), Game.new(2, seed=7).play("lay T 1 left")
    for number in (2, 1, 0):
        shards.add(number, selfplay.arrays_of(game, [0.5, 0.5], number))
    assert [np.load(path)["games"].tolist() for path in sorted(tmp_path.iterdir())] == [[0, 1], [2]]


def test_a_cluster_gives_the_local_result_though_a_worker_dies(local, tmp_path):
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": str(tmp_path / "dask")}
    with LocalCluster(n_workers=2, threads_per_worker=1, **settings) as cluster:
        options = ("--cluster", cluster.scheduler_address, "--data", tmp_path, "--records", tmp_path)
        with subprocess.Popen(
            [sys.executable, "-m", "cubirds", *map(str, MATCH + options)], stdout=subprocess.PIPE
        ) as run:
            while not any(tmp_path.glob("game-*.txt")):
                assert run.poll() is None
                time.sleep(0.01)
            psutil.Process(cluster.workers[0].pid).kill()
            assert len(list(tmp_path.glob("game-*.txt"))) < 120
            assert json.loads(run.stdout.read()) == local[0]
        # Dask's client shares standard error with the command, so only the last line is ours for sure.
        refused = cubirds("match", "no_module:Bot", "easy", *options[:2])
        assert (refused.returncode, refused.stdout) == (1, "")
        assert refused.stderr.splitlines()[-1].startswith("cubirds: cannot load the bot"), refused.stderr
    np.testing.assert_equal(arrays(tmp_path), arrays(local[1]))


def test_a_cluster_that_is_not_there_gets_one_line():
    assert "tcp://HOST:PORT" in fails(*MATCH, "--cluster", "nonsense://")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        assert "no Dask scheduler" in fails(*MATCH, "--cluster", f"127.0.0.1:{silent.getsockname()[1]}")
