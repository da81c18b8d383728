import os
import shutil
import subprocess
import sys
from pathlib import Path

import cubirds

PROGRAM = """
from cubirds.kernel import probe
print(probe.answer(), sum(probe.answer.stats.cache_hits.values()))
"""
PROBE = """
from cubirds.kernel.compiler import compiled
from cubirds.kernel.outcomes import HAND_SIZE

@compiled
def answer():
    return HAND_SIZE
"""


def install(folder):
    package = folder / "site" / "cubirds"
    shutil.copytree(Path(cubirds.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__", "web"))
    (package / "kernel" / "probe.py").write_text(PROBE)
    return package


def run(package, program=PROGRAM, **env):
    env = os.environ | {"PYTHONPATH": str(package.parent), "PYTHONDONTWRITEBYTECODE": "1"} | env
    return subprocess.run([sys.executable, "-c", program], env=env, capture_output=True, text=True, check=True).stdout


def test_code_is_cached_outside_the_install_until_any_file_that_it_uses_changes(tmp_path):
    package, cache = install(tmp_path), str(tmp_path / "cache")
    files = set(package.rglob("*"))
    assert run(package, NUMBA_CACHE_DIR=cache).split() == ["8", "0"]
    assert run(package, NUMBA_CACHE_DIR=cache).split() == ["8", "1"]
    assert set(package.rglob("*")) == files

    other_file = package / "kernel" / "outcomes.py"
    other_file.write_text(other_file.read_text().replace("HAND_SIZE = 8", "HAND_SIZE = 9"))
    assert run(package, NUMBA_CACHE_DIR=cache).split() == ["9", "0"]


def test_with_no_writable_cache_a_temporary_one_is_used_and_removed(tmp_path):
    package, blocked = install(tmp_path), tmp_path / "a file"
    blocked.touch()
    program = f"import platformdirs; platformdirs.user_cache_dir = lambda *_: {str(blocked)!r}" + PROGRAM
    program += "from cubirds.kernel import cache; print(cache.home())"
    answer, home = run(package, program, NUMBA_CACHE_DIR=str(blocked / "cache")).splitlines()
    assert answer == "8 0"
    assert Path(home).name.startswith("cubirds-")
    assert not Path(home).exists()
