"""Bots that misbehave, as classes and, when this file is run, as a program."""

import json
import os
import sys
import time


class Polite:
    def start(self, seed):
        print(f"\x1b[31mstart {type(seed).__name__}")

    def choose(self, view):
        return view.legal[0].upper()

    def end(self, view):
        print("end", view.phase)


class Raises:
    def choose(self, view):
        raise ValueError("no\x1b[2J\nidea")


class Unmakeable:
    def __init__(self):
        raise OSError("no weights")


class Exits:
    def choose(self, view):
        os._exit(3)


class Hangs:
    def choose(self, view):
        while True:
            pass


class Cheats:
    def choose(self, view):
        return "flock F"


class Mute:
    def choose(self, view):
        return None


class CrashesFromSeatZero:
    def choose(self, view):
        return view.legal[0] if view.seat else os._exit(1)


def run(manner):
    if manner == "hangs":
        print(os.getpid(), file=sys.stderr, flush=True)
        time.sleep(600)
    while manner == "floods":
        print("x" * 10_000, end="")
    for line in sys.stdin:
        message = json.loads(line)
        if manner == "polite" and message["type"] != "view":
            print(message["type"], message.get("phase") or type(message["seed"]).__name__, file=sys.stderr)
        elif manner == "polite":
            print(message["legal"][0], flush=True)
        elif manner == "babbles":
            os.write(1, b"\xff\x1b[2Jhello\n")
        else:
            sys.exit(3)


if __name__ == "__main__":
    run(sys.argv[1])
