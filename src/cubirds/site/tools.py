"""What the build takes from npm: Pyodide, the bundler and the texts of licences."""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

import platformdirs

from cubirds.cards.errors import CuBirdsError

_PINS = Path(__file__).with_name("npm")


def packages() -> Path:
    """The `node_modules` that the lock file describes. npm checks each hash, and is needed only the first time."""
    lock = hashlib.sha256((_PINS / "package-lock.json").read_bytes()).hexdigest()[:12]
    folder = platformdirs.user_cache_path("cubirds", False, ensure_exists=True) / f"npm-{lock}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = shutil.copytree(_PINS, Path(scratch, "npm"), copy_function=shutil.copyfile)
            run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error", cwd=draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # Otherwise another build was quicker.
                    raise
    return folder / "node_modules"


def run(program: str, *arguments: str | Path, cwd: Path) -> None:
    """Run `node` or `npm`."""
    found = shutil.which(program)
    if not found:
        raise CuBirdsError(f"the site is built with Node.js 18 or newer and npm, and there is no {program} on PATH")
    done = subprocess.run([found, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise CuBirdsError(f"{program} failed: {' '.join(done.stderr.split())}")
