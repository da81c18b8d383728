"""Moves, and reading them as people type them."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from cubirds.cards.errors import InvalidMoveError, quote
from cubirds.cards.species import SPECIES

Kind = Literal["lay", "refill", "draw", "flock", "pass"]
End = Literal["left", "right"]

ROWS = (1, 2, 3, 4)
ENDS: tuple[End, End] = ("left", "right")

_LONGEST_TEXT = 100
_FORMS = {
    "lay": "lay SPECIES ROW left|right",
    "refill": "refill left|right",
    "draw": "draw",
    "flock": "flock SPECIES",
    "pass": "pass",
}


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """One decision. A field that its kind does not use is `""`, 0 or None."""

    kind: Kind
    species: str = ""
    row: int = 0
    end: End | None = None

    def __post_init__(self) -> None:
        if self.kind not in tuple(_FORMS):
            raise InvalidMoveError(f"a move is one of {', '.join(_FORMS)}, not {quote(self.kind)}")
        if self.kind == "lay" and (type(self.row) is not int or self.row not in ROWS):
            raise InvalidMoveError(
                f"there is no row {quote(self.row)}: rows are 1 to 4", fault="no_such_row", row=self.row
            )
        if (
            self.species not in (tuple(SPECIES) if self.kind in ("lay", "flock") else ("",))
            or self.end not in (ENDS if self.kind in ("lay", "refill") else (None,))
            or (self.kind != "lay" and self.row != 0)
        ):
            raise InvalidMoveError(f"the move is written '{_FORMS[self.kind]}'")

    def __str__(self) -> str:
        return " ".join([str(part) for part in (self.kind, self.species, self.row, self.end) if part])

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"

    @staticmethod
    def parse(text: str) -> "Move":
        """Read a move in English or Chinese, in any letter case, spacing and width."""
        if not isinstance(text, str):
            raise InvalidMoveError(f"a move is text, such as 'lay P 1 left', not {quote(text)}")
        words = " ".join(text.split())
        if len(words) > _LONGEST_TEXT:
            raise InvalidMoveError(
                f"{quote(words)} is not a move: it is over {_LONGEST_TEXT} characters long",
                fault="long_move",
                most=_LONGEST_TEXT,
            )
        return _parse(words)


def as_move(move: Move | str) -> Move:
    return move if isinstance(move, Move) else Move.parse(move)


DRAW = Move("draw")
PASS = Move("pass")
REFILLS = tuple(Move("refill", end=end) for end in ENDS)
FLOCKS = {letter: Move("flock", letter) for letter in SPECIES}
LAYS = {letter: tuple(Move("lay", letter, row, end) for row in ROWS for end in ENDS) for letter in SPECIES}

_KIND_WORDS: dict[str, Kind] = {
    "lay": "lay",
    "打出": "lay",
    "refill": "refill",
    "补牌": "refill",
    "draw": "draw",
    "抽牌": "draw",
    "flock": "flock",
    "飞回家": "flock",
    "pass": "pass",
    "跳过": "pass",
}
_END_WORDS: dict[str, End] = {"left": "left", "l": "left", "左": "left", "right": "right", "r": "right", "右": "right"}
_SPECIES_WORDS = {"flamingoes": "F", "warbler": "W", "warblers": "W"} | {
    word.replace(" ", ""): letter
    for letter, species in SPECIES.items()
    for word in (letter.lower(), species.name, species.name + "s", species.chinese)
}
_END = f"(?P<end>{'|'.join(_END_WORDS)})[边端]?"
_GRAMMAR = {
    "lay": re.compile(rf"(?P<species>\D+?)第?(?P<row>-?\d+)排?{_END}"),
    "refill": re.compile(_END),
    "draw": re.compile(""),
    "flock": re.compile(r"(?P<species>\D+)"),
    "pass": re.compile(""),
}


@lru_cache(maxsize=1024)
def _parse(text: str) -> Move:
    # Chinese is typed without spaces, so none are relied on. Format characters are the invisible ones of chat apps.
    folded = unicodedata.normalize("NFKC", text).lower()
    packed = "".join([char for char in folded if not char.isspace() and unicodedata.category(char) != "Cf"])
    word = next((word for word in _KIND_WORDS if packed.startswith(word)), None)
    if word is None:
        raise InvalidMoveError(
            f"{quote(text)} is not a move: one starts with lay, refill, draw, flock or pass",
            fault="not_a_move",
            typed=text,
        )
    kind = _KIND_WORDS[word]
    match = _GRAMMAR[kind].fullmatch(packed, len(word))
    if match is None:
        raise InvalidMoveError(
            f"{quote(text)} is not a move: it is written '{_FORMS[kind]}'", fault="move_form", kind=kind
        )
    parts = match.groupdict()
    if "species" in parts and parts["species"] not in _SPECIES_WORDS:
        raise InvalidMoveError(
            f"there is no species {quote(parts['species'])}: the letters are {' '.join(SPECIES)}",
            fault="no_such_species",
            typed=parts["species"],
        )
    species = _SPECIES_WORDS.get(parts.get("species", ""), "")
    return Move(kind, species, int(parts.get("row", 0)), _END_WORDS.get(parts.get("end", "")))
