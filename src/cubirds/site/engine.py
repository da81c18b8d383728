"""The engine as one WebAssembly module, which holds its code and its networks and needs no runtime."""

import hashlib
import os
import subprocess
import sys
import tempfile
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from cubirds.cards.errors import CuBirdsError
from cubirds.kernel import cache

_HERE = Path(__file__).parent
_CALL_BYTES = 1 << 16  # Room after the module's data, for the arguments and results of one call.


def build_engine() -> bytes:
    """`engine.wasm`. It is built once for each version of the source, the networks and the compilers."""
    kept = Path(cache.folder_for("engine"), f"engine-{_stamp()}.wasm")
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        # Beside its place, so that it appears there whole or not at all.
        with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
            _build(Path(folder)).replace(kept)
    return kept.read_bytes()


def _stamp() -> str:
    """A hash of what the module depends on, beyond the source that the cache's folder is named after."""
    try:
        names = [version(package) for package in ("numba", "llvmlite", "ziglang")]
    except PackageNotFoundError:
        raise CuBirdsError("building the site needs an extra: pip install 'cubirds[site]'") from None
    names += sorted(path.name for path in (_HERE.parent / "engine" / "networks").iterdir())
    sources = [(_HERE / name).read_bytes() for name in ("engine.py", "retarget.py")]
    return hashlib.sha256(b"".join([" ".join(names).encode(), *sources])).hexdigest()[:16]


def _build(folder: Path) -> Path:
    # Code from Numba's cache has no IR, and Numba must not fit the IR to this processor: hence a process of its own.
    numba = {"NUMBA_CACHE_DIR": str(folder), "NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
    code, module = folder / "engine.o", folder / "engine.wasm"
    _run(["cubirds.site.retarget", str(code)], numba)
    options = ["--no-entry", "--export-dynamic", "--export=__heap_base", "--import-undefined", "--strip-all"]
    _run(["ziglang", "wasm-ld", *options, f"--initial-heap={_CALL_BYTES}", str(code), "-o", str(module)], {})
    return module


def _run(command: list[str], settings: dict[str, str]) -> None:
    done = subprocess.run([sys.executable, "-P", "-m", *command], env=os.environ | settings, capture_output=True)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise CuBirdsError(f"cannot build the engine for the browser: {command[0]} failed: {cause}")
