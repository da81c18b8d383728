"""Adds the puzzles that `cubirds puzzles --json` prints to the page's file. Those that are there keep their numbers."""

import json
import re
import sys
from pathlib import Path
from typing import Any

PACK = Path(__file__).resolve().parent.parent / "src" / "cubirds" / "web" / "puzzles" / "pack.js"
BANNER = (
    "// Written by scripts/pack_puzzles.py, and read by library.js. A line's place is its puzzle's number for ever."
)
_VIEW_FIELDS = ("rows", "hand", "collections", "known", "hand_sizes", "draw_count", "discard_count", "phase")


def line_of(puzzle: dict[str, Any]) -> str:
    moves = [move.replace("left", "l").replace("right", "r").replace(" ", "") for move in puzzle["answers"]]
    rival = puzzle["rival"].replace("left", "l").replace("right", "r").replace(" ", "")
    fields = [*map(puzzle["view"].get, _VIEW_FIELDS), moves, rival, puzzle["theme"], puzzle["level"], puzzle["rating"]]
    return " ".join(",".join(map(str, field)) if isinstance(field, list) else str(field) for field in fields)


def add(puzzles: list[dict[str, Any]], pack: Path) -> int:
    old = re.findall(r'"(.*)"', pack.read_text("utf-8")) if pack.exists() else []
    by_position: dict[tuple[str, ...], str] = {}
    for line in [*old, *map(line_of, puzzles)]:
        by_position.setdefault(tuple(line.split(" ")[: len(_VIEW_FIELDS)]), line)
    lines = "".join(f'  "{line}",\n' for line in by_position.values())
    pack.write_text(f"{BANNER}\n\nexport const PACK = [\n{lines}];\n", "utf-8", newline="\n")
    return len(by_position) - len(old)


if __name__ == "__main__":
    print(f"Added {add(json.load(sys.stdin)['puzzles'], PACK)} puzzles.", file=sys.stderr)
