import os
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

import cubirds
from cubirds.kernel import compiler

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


def flip_a_bit_of_the_machine_code(data):
    """The file still unpickles, so only a checksum can tell."""
    place = max(data.find(marker) for marker in (b"\x7fELF", b"\xcf\xfa\xed\xfe", b".text")) + 1
    assert place
    return data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]


@pytest.fixture
def answer(tmp_path, monkeypatch):
    """Asks a compiled function as a new process would. Gives its answer, and whether that came from the cache."""
    monkeypatch.setattr(compiler, "folder_for", lambda layer: str(tmp_path))

    def ask(number=4):
        function = compiler.compiled(double)
        return function(number), bool(function.stats.cache_hits)

    return ask


def double(number):
    return 2 * number


@pytest.mark.parametrize(
    ("files", "harm"),
    [
        *product(["*.nbi", "*.nbc"], [lambda data: b"", lambda data: data[:-9], lambda data: b"garbage" * 99]),
        ("*.nbc", flip_a_bit_of_the_machine_code),
    ],
)
def test_a_damaged_cache_mends_itself(answer, tmp_path, files, harm):
    assert answer() == (8, False)
    (file,) = tmp_path.rglob(files)
    file.write_bytes(harm(file.read_bytes()))
    assert [answer(), answer()] == [(8, False), (8, True)]


def test_code_for_other_types_is_never_run_in_place_of_the_right_code(answer, tmp_path):
    assert [answer(4), answer(0.25)] == [(8, False), (0.5, False)]
    whole, fraction = sorted(tmp_path.rglob("*.nbc"))
    fraction.write_bytes(whole.read_bytes())
    assert [answer(0.25), answer(0.25)] == [(0.5, False), (0.5, True)]


def test_code_that_cannot_be_stored_still_runs(answer, tmp_path):
    answer()
    (file,) = tmp_path.rglob("*.nbc")
    file.unlink()
    file.mkdir()
    assert answer() == (8, False)
