"""A view: all that one seat may know."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Self

from cubirds.cards.errors import IllegalMoveError, InvalidPositionError
from cubirds.cards.moves import Move, as_move
from cubirds.cards.shuffle import random_seed, seed_text
from cubirds.cards.species import DECK, ORDER, SPECIES, counted, in_order
from cubirds.formats.fields import PLAYER_COUNTS, Fields, Phase
from cubirds.formats.position import Position
from cubirds.rules.guess import guess
from cubirds.rules.legal import check_legal, legal_moves
from cubirds.rules.log import Entry, Trail, entries
from cubirds.rules.memory import Memory, remember, seen_cards
from cubirds.rules.preview import Preview, preview
from cubirds.rules.validity import check_position

if TYPE_CHECKING:
    from cubirds.rules.game import Game

_COUNTS = range(len(DECK) + 1)


@dataclass(frozen=True)
class View:
    """One seat's view of a game, or a spectator's. It holds no reference to a hidden card."""

    seat: int | None
    hand: str
    rows: tuple[str, ...]
    collections: tuple[str, ...]
    known: tuple[str, ...]
    discard_known: str
    to_move: int
    phase: Phase
    refill_row: int | None
    winners: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    draw_count: int
    discard_count: int
    _log: Trail[Entry] = field(default_factory=Trail, repr=False, compare=False)

    @property
    def legal(self) -> tuple[str, ...]:
        """The legal moves as text; none unless the viewer is to move."""
        return tuple(map(str, self.legal_moves()))

    @cached_property
    def log(self) -> tuple[dict[str, Any], ...]:
        """What has happened, as this seat saw it."""
        return tuple(entries(self._log))

    @cached_property
    def _memory(self) -> Memory:
        return remember(self, self._log)

    def legal_moves(self) -> list[Move]:
        return legal_moves(self.phase, self.hand) if self.seat == self.to_move else []

    def preview(self, move: Move | str) -> Preview:
        """What a legal move is certain to do."""
        move = as_move(move)
        if self.seat != self.to_move and self.phase != "over":
            raise IllegalMoveError(f"cannot {move}: seat {self.to_move} is to move", "not_your_turn")
        check_legal(move, self.phase, self.hand)
        return preview(self, move)

    def guess(self, seed: int | str | None = None) -> "Game":
        """A game that fits this view and its log, with its seed and every unseen card made afresh."""
        from cubirds.rules.game import start_at  # A game makes views, so its module imports this one.

        random = Random(random_seed() if seed is None else seed_text(seed))
        return start_at(guess(self, memory_of(self), random))

    def to_dict(self, since: int = 0) -> dict[str, Any]:
        """The view as plain values. Its `log` starts at the event with index `since`."""
        return {
            "seat": self.seat,
            "hand": self.hand,
            "rows": list(self.rows),
            "collections": list(self.collections),
            "known": list(self.known),
            "discard_known": self.discard_known,
            "to_move": self.to_move,
            "phase": self.phase,
            "refill_row": self.refill_row,
            "winners": list(self.winners),
            "hand_sizes": list(self.hand_sizes),
            "draw_count": self.draw_count,
            "discard_count": self.discard_count,
            "legal": list(self.legal),
            "log": entries(self._log, since),
        }

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> Self:
        """Read and check a view. `log` may be absent or hold only the latest events, and `legal` is worked out."""
        fields = Fields(values, "view")
        hand_sizes = fields.numbers("hand_sizes", PLAYER_COUNTS, _COUNTS)
        seats = range(len(hand_sizes))
        one_a_seat = range(len(seats), len(seats) + 1)
        view = cls(
            seat=fields.number_or_none("seat", seats),
            hand=in_order(fields.cards("hand")),
            rows=fields.rows(),
            collections=fields.card_sets("collections", one_a_seat),
            known=fields.card_sets("known", one_a_seat),
            discard_known=in_order(fields.cards("discard_known")),
            to_move=fields.number("to_move", seats),
            phase=fields.phase(),
            refill_row=fields.number_or_none("refill_row", range(1, 5)),
            winners=fields.numbers("winners", range(len(seats) + 1), seats),
            hand_sizes=hand_sizes,
            draw_count=fields.number("draw_count", _COUNTS),
            discard_count=fields.number("discard_count", _COUNTS),
            _log=_read_log(values.get("log") or []),
        )
        _check_counts(view)
        check_position(guess(view, memory_of(view), Random(0)))
        return view


def view_of(position: Position, seat: int | None, log: Trail[Entry]) -> View:
    """Lists what is allowed, so that a new secret in a position stays out of views."""
    return View(
        seat=seat,
        hand="" if seat is None else position.hands[seat],
        rows=position.rows,
        collections=position.collections,
        known=position.known,
        discard_known=position.discard_known,
        to_move=position.to_move,
        phase=position.phase,
        refill_row=position.refill_row,
        winners=position.winners,
        hand_sizes=tuple(map(len, position.hands)),
        draw_count=len(position.draw),
        discard_count=len(position.discard),
        _log=log,
    )


def memory_of(view: View) -> Memory:
    return view._memory


def log_length(view: View) -> int:
    return view._log.length


def _read_log(events: object) -> Trail[Entry]:
    """Checks the fields that a guess relies on, and keeps the others as they are."""
    if not isinstance(events, list | tuple):
        raise InvalidPositionError("'log' must be a list of events")
    for event in events:
        fields = Fields(event, "log event")
        fields.number("n", range(10**9))
        fields.value("type")
        for name in event.keys() & {"count", "unknown"}:
            fields.number(name, _COUNTS)
        if "face_down" in event:
            fields.cards("face_down")
        if event.get("species", "F") not in tuple(ORDER):
            raise InvalidPositionError(f"a log event's 'species' is one of the letters {ORDER}")
    return Trail([dict(event) for event in events], events[0]["n"] if events else 0)


def _check_counts(view: View) -> None:
    seen = seen_cards(view)
    for letter, species in SPECIES.items():
        if seen.count(letter) > species.copies:
            raise InvalidPositionError(
                f"the view shows {counted(letter, seen.count(letter))}, and the game has {species.copies}",
                fault="too_many",
                species=letter,
                count=seen.count(letter),
                copies=species.copies,
            )
    if len(view.hand) != (0 if view.seat is None else view.hand_sizes[view.seat]):
        raise InvalidPositionError("'hand' does not have the size that 'seat' and 'hand_sizes' give it")
    for seat, size in enumerate(view.hand_sizes):
        if len(view.known[seat]) > size:
            raise InvalidPositionError(
                f"seat {seat} has more known cards than cards", fault="too_many_known", seat=seat
            )
    if len(view.discard_known) > view.discard_count:
        raise InvalidPositionError("'discard_known' has more cards than the discard pile")
    total = len("".join(view.rows + view.collections)) + sum(view.hand_sizes) + view.draw_count + view.discard_count
    if total != len(DECK):
        raise InvalidPositionError(
            f"the cards do not add up: {total} in place of {len(DECK)}", fault="total", count=total
        )
