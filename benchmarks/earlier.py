"""`expert` of another checkout, as a bot for a match: `benchmarks.earlier:Expert`, with its folder in CUBIRDS_CHECKOUT.

Two versions of a package cannot share a process, so it thinks in one of its own, which lasts for the whole match.
"""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

from cubirds import View

_PROGRAM = """
import json, sys, cubirds, cubirds.bots
bot = cubirds.bots.make("expert", seconds=0.25)
for line in sys.stdin:
    print(bot.choose(cubirds.View.from_dict(json.loads(line))), flush=True)
"""


@cache
def _process() -> "subprocess.Popen[str]":
    settings = os.environ | {"PYTHONPATH": str(Path(os.environ["CUBIRDS_CHECKOUT"], "src"))}
    pipe = subprocess.PIPE
    return subprocess.Popen([sys.executable, "-P", "-c", _PROGRAM], stdin=pipe, stdout=pipe, text=True, env=settings)


class Expert:
    def choose(self, view: View) -> str:
        process = _process()
        assert process.stdout
        print(json.dumps(view.to_dict()), file=process.stdin, flush=True)
        return str(process.stdout.readline().strip())
