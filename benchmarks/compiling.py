"""The wait for the compiler on an empty cache, beside another checkout: `python -m benchmarks.compiling FOLDER`."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Annotated

import typer

_FIRST_MOVE = "import cubirds, cubirds.bots; cubirds.bots.make({!r}).choose(cubirds.Game.new(2, seed=1).view(0))"
_LEVELS = ("hard", "expert")


def waits(checkout: Path) -> list[float]:
    """Seconds from a new process to each level's first move. `expert` finds `hard` compiled, as it does on a server."""
    with tempfile.TemporaryDirectory() as cache:
        settings, seconds = os.environ | {"PYTHONPATH": str(checkout / "src"), "NUMBA_CACHE_DIR": cache}, []
        for level in _LEVELS:
            began = time.perf_counter()
            subprocess.run([sys.executable, "-P", "-c", _FIRST_MOVE.format(level)], env=settings, check=True)
            seconds.append(time.perf_counter() - began)
    return seconds


def main(other: Annotated[Path, typer.Argument(exists=True, help="Another checkout.")], rounds: int = 3) -> None:
    pairs = [(waits(other.resolve()), waits(Path(__file__).parent.parent)) for _ in range(rounds)]
    for place, level in enumerate(_LEVELS):
        theirs, ours = (statistics.median(pair[side][place] for pair in pairs) for side in (0, 1))
        print(f"{level}: {ours:.1f} s here and {theirs:.1f} s there, {ours / theirs:.2f} times as long")


if __name__ == "__main__":
    typer.run(main)
