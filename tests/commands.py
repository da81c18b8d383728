"""Running the real command."""

import os
import subprocess
import sys


def cubirds(*arguments, typed="", env=None):
    return subprocess.run(
        [sys.executable, "-m", "cubirds", *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8", "LANGUAGE": "en"} | (env or {}),
        timeout=300,
        check=False,
    )


def fails(*arguments, **options):
    """The one line with which a command refuses."""
    done = cubirds(*arguments, **options)
    assert done.returncode != 0
    assert done.stdout == ""
    line, *more = done.stderr.splitlines()
    assert not more, done.stderr
    return line
