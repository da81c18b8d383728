import os
import subprocess
import sys

from llvmlite import binding

from cubirds.bots import warming

PROGRAM = """
from cubirds import Game
from cubirds.bots import LEVELS, make
from cubirds.bots.warming import is_ready, warm_up
from numba.core import event

print(*filter(is_ready, LEVELS))
with event.install_recorder("numba:compile") as compiled:
    warm_up()
    warm_up()
    print(*filter(is_ready, LEVELS))
    for level in LEVELS:
        game = Game.new(4, seed=1)
        for _ in range(12):
            game = game.play(make(level, seconds=0.01).choose(game.view(game.to_move)))
print(len(compiled.buffer))
"""


def test_warming_up_readies_every_level_with_no_compiling_in_the_caller_and_once_for_each_processor(monkeypatch):
    lines = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).splitlines()
    assert lines == ["random easy", "random easy normal hard expert", "0"]
    assert warming._is_compiled()
    monkeypatch.setattr(binding, "get_host_cpu_name", lambda: "another")
    assert not warming._is_compiled()


def test_the_compiling_child_ends_when_its_parent_is_gone(tmp_path):
    child = subprocess.run(
        [sys.executable, "-m", "cubirds.bots.warming"],
        input=b"",
        capture_output=True,
        env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)},
        check=True,
    )
    assert child.stdout == b""
