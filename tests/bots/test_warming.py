import os
import subprocess
import sys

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


def test_warming_up_readies_every_level_with_no_compiling_in_the_caller():
    lines = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).splitlines()
    assert lines == ["random easy", "random easy normal hard expert", "0"]


def test_the_compiling_child_ends_when_its_parent_is_gone(tmp_path):
    child = subprocess.run(
        [sys.executable, "-m", "cubirds.bots.warming"],
        input=b"",
        capture_output=True,
        env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)},
        check=True,
    )
    assert child.stdout == b""
