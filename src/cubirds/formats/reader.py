"""Reading a record, as people save and type it."""

import json
import re
from typing import NamedTuple

from cubirds.cards.errors import CuBirdsError, RecordError
from cubirds.cards.moves import Move
from cubirds.cards.shuffle import seed_text
from cubirds.formats.decoding import lines_of
from cubirds.formats.fields import check_players
from cubirds.formats.position import Position
from cubirds.formats.record import FORMAT_VERSION, Deal, Record, Result, StandIn

# One character for one, so that a place in the narrowed line is the same place in the line as written.
_NARROW = {0xFF01 + offset: 0x21 + offset for offset in range(94)} | dict.fromkeys((0xFEFF, 0x200B), 0x20)
_FLAGS = re.IGNORECASE | re.DOTALL
_FIRST_LINE = re.compile(r"cubirds\s*([0-9]{1,9})", _FLAGS)
_KEYWORD = re.compile(r"(players|seed|first|position|name|tag|standin|result)\s*", _FLAGS)
_SEPARATOR = re.compile(r"[,;、]")
_SEAT = r"([0-9]{1,9})"
_FORMS = {
    "players": (r"([0-9]{1,9})", "players NUMBER"),
    "seed": (r"(.+)", "seed SEED"),
    "first": (_SEAT, "first SEAT"),
    "position": (r"(.+)", "position JSON"),
    "name": (rf"{_SEAT}\s*(.*)", "name SEAT NAME"),
    "tag": (r"(\S+)\s*(.*)", "tag KEY VALUE"),
    "standin": (rf"{_SEAT}\s*(on|off)", "standin SEAT on|off"),
    "result": (r"([a-z_]+)([0-9\s]{0,99})", "result REASON SEAT…"),
}
_CARD_FIELDS = ("rows", "hands", "collections", "draw", "discard", "known", "discard_known")


class Line(NamedTuple):
    number: int
    text: str

    def fault(self, cause: object) -> RecordError:
        return RecordError(str(cause), self.number, self.text)


class Reading(NamedTuple):
    """A record and where its parts stood, so that the rules can say which line they refuse."""

    record: Record
    start_line: Line
    move_lines: list[Line]


def read_record(source: str | bytes) -> Reading:
    reader: _Reader | None = None
    for number, written in enumerate(lines_of(source), 1):
        line = Line(number, written.strip().strip("\ufeff\u200b").strip())
        narrow = line.text.translate(_NARROW)
        if first_line := _FIRST_LINE.fullmatch(narrow):
            if reader:
                raise line.fault("a second record starts here, and a file holds one")
            _check_version(int(first_line[1]), line)
            reader = _Reader(line)
        elif reader and narrow and not narrow.startswith("#"):
            try:
                reader.read(line, narrow)
            except RecordError:
                raise
            except CuBirdsError as error:
                raise line.fault(error) from None
    if reader is None:
        empty = not source.strip()
        raise RecordError("the record is empty" if empty else f"not a record: no line says 'cubirds {FORMAT_VERSION}'")
    return reader.finish()


def _check_version(version: int, line: Line) -> None:
    if version > FORMAT_VERSION:
        raise line.fault(f"format {version} is newer than this release, which reads format {FORMAT_VERSION}")
    if version < 1:
        raise line.fault(f"there is no format {version}")


class _Reader:
    def __init__(self, first_line: Line) -> None:
        self._first_line = first_line
        self._header: dict[str, Line] = {}
        self._players: int | None = None
        self._seed: str | None = None
        self._first = 0
        self._position: Position | None = None
        self._names: dict[int, str] = {}
        self._tags: list[tuple[str, str]] = []
        self._standins: list[StandIn] = []
        self._result: Result | None = None
        self._moves: list[Move] = []
        self._move_lines: list[Line] = []
        # A seat may be named above the `players` line, so seats are checked at the end.
        self._seats: list[tuple[int, Line]] = []

    def read(self, line: Line, narrow: str) -> None:
        if self._result:
            raise line.fault("nothing may follow the 'result' line")
        found = _KEYWORD.match(narrow)
        keyword = found[1].lower() if found else ""
        if found and keyword in _FORMS:
            pattern, form = _FORMS[keyword]
            match = re.compile(pattern, _FLAGS).fullmatch(narrow, found.end())
            if match is None:
                raise line.fault(f"this line is written '{form}'")
            if keyword in ("players", "seed", "first", "position"):
                self._read_start(keyword, match[1], line)
            else:
                self._read_note(keyword, match, line)
        else:
            moves = [Move.parse(text) for text in _SEPARATOR.split(narrow) if text.strip()]
            self._moves += moves
            self._move_lines += [line] * len(moves)

    def _read_start(self, keyword: str, value: str, line: Line) -> None:
        if self._moves:
            raise line.fault(f"'{keyword}' belongs above the first move")
        if keyword in self._header:
            raise line.fault(f"'{keyword}' was already given on line {self._header[keyword].number}")
        self._header[keyword] = line
        if "position" in self._header and len(self._header) > 1:
            raise line.fault("'position' stands in place of 'players', 'seed' and 'first', not beside them")
        if keyword == "players":
            self._players = int(value)
            check_players(self._players)
        elif keyword == "seed":
            self._seed = seed_text(value.lower())
        elif keyword == "first":
            self._first = self._seat(value, line)
        else:
            self._position = _position(value)

    def _read_note(self, keyword: str, match: re.Match[str], line: Line) -> None:
        if keyword == "name":
            seat = self._seat(match[1], line)
            if seat in self._names:
                raise line.fault(f"seat {seat} already has a name")
            self._names[seat] = line.text[match.start(2) :]
        elif keyword == "tag":
            self._tags.append((match[1], line.text[match.start(2) :]))
        elif keyword == "standin":
            self._standins.append(StandIn(len(self._moves), self._seat(match[1], line), match[2].lower() == "on"))
        else:
            self._result = Result(match[1].lower(), tuple(self._seat(seat, line) for seat in match[2].split()))

    def _seat(self, digits: str, line: Line) -> int:
        self._seats.append((int(digits), line))
        return int(digits)

    def finish(self) -> Reading:
        start: Deal | Position
        if self._position:
            start, players = self._position, len(self._position.hands)
        elif self._players and self._seed:
            start, players = Deal(self._players, self._seed, self._first), self._players
        else:
            where = self._move_lines[0] if self._moves else self._first_line
            raise where.fault(f"the header has no '{'seed' if self._players else 'players'}' line")
        for seat, line in self._seats:
            if seat >= players:
                raise line.fault(f"there is no seat {seat}: seats are 0 to {players - 1}")
        names = tuple(sorted(self._names.items()))
        record = Record(start, tuple(self._moves), names, tuple(self._tags), tuple(self._standins), self._result)
        return Reading(record, self._header.get("position", self._first_line), self._move_lines)


def _position(text: str) -> Position:
    try:
        values = json.loads(" ".join(text.lower().split()))
    except (ValueError, RecursionError):
        raise CuBirdsError("the position is not JSON") from None
    if isinstance(values, dict):
        for name in values.keys() & _CARD_FIELDS:
            values[name] = list(map(_upper, values[name])) if isinstance(values[name], list) else _upper(values[name])
    return Position.from_dict(values)


def _upper(value: object) -> object:
    return value.upper() if isinstance(value, str) else value
