"""Children that are busy still end when their parent is killed."""

import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from cubirds.bots.hosting import BotProcess
from cubirds.bots.program import BotError

HOSTED = """
import threading, cubirds
from cubirds.bots.hosting import BotProcess
host = BotProcess("tests.arena.rascals:Hangs", 600)
host.start(1)
threading.Timer(0.3, print, ["busy"]).start()
host.choose(cubirds.Game.new().view(0))
"""
POOLED = """
import time
from cubirds.bots.lifeline import Pool
pool = Pool(1, int)
pool.submit(int).result()
busy = pool.submit(time.sleep, 600)
print("busy")
busy.result()
"""


class Leaves:
    def start(self, seed):
        sys.exit(3)


@pytest.fixture(autouse=True)
def _in_the_root(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])


@pytest.mark.parametrize("program", [HOSTED, POOLED], ids=["a bot's class", "a worker"])
def test_a_busy_child_ends_with_its_parent(program):
    with subprocess.Popen([sys.executable, "-u", "-c", program], stdout=subprocess.PIPE, text=True) as parent:
        assert parent.stdout.readline() == "busy\n"
        children = psutil.Process(parent.pid).children()
        parent.kill()
    assert children
    left = children
    for _ in range(600):
        if left := list(filter(is_running, left)):
            psutil.wait_procs(left, timeout=0.1)
    for child in left:
        child.kill()
    assert left == []


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_watched_child_can_still_leave_by_itself():
    process = BotProcess("tests.bots.test_lifeline:Leaves", 60)
    with pytest.raises(BotError, match="with status 3"):
        process.start(1)
