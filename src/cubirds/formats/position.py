"""A position: the whole truth of a game at one moment."""

from dataclasses import dataclass
from typing import Any, Self

from cubirds.cards.errors import CuBirdsError, InvalidPositionError
from cubirds.cards.shuffle import seed_text
from cubirds.cards.species import in_order
from cubirds.formats.fields import PLAYER_COUNTS, Fields, Phase


@dataclass(frozen=True, slots=True)
class Position:
    rows: tuple[str, ...]
    hands: tuple[str, ...]
    collections: tuple[str, ...]
    draw: str
    discard: str
    known: tuple[str, ...]
    discard_known: str
    to_move: int
    phase: Phase
    refill_row: int | None
    winners: tuple[int, ...]
    seed: str
    shuffles: int

    def to_dict(self) -> dict[str, Any]:
        return {
            "rows": list(self.rows),
            "hands": list(self.hands),
            "collections": list(self.collections),
            "draw": self.draw,
            "discard": self.discard,
            "known": list(self.known),
            "discard_known": self.discard_known,
            "to_move": self.to_move,
            "phase": self.phase,
            "refill_row": self.refill_row,
            "winners": list(self.winners),
            "seed": self.seed,
            "shuffles": self.shuffles,
        }

    @classmethod
    def from_dict(cls, values: object) -> Self:
        """Checks the shape alone. Whether a game can reach it is for the rules to say."""
        fields = Fields(values, "position")
        hands = fields.card_sets("hands", PLAYER_COUNTS)
        seats = range(len(hands))
        one_a_seat = range(len(hands), len(hands) + 1)
        try:
            seed = seed_text(fields.value("seed"))
        except CuBirdsError as error:
            raise InvalidPositionError(str(error), fault=error.fault) from None
        return cls(
            rows=fields.rows(),
            hands=hands,
            collections=fields.card_sets("collections", one_a_seat),
            draw=fields.cards("draw"),
            discard=in_order(fields.cards("discard")),
            known=fields.card_sets("known", one_a_seat),
            discard_known=in_order(fields.cards("discard_known")),
            to_move=fields.number("to_move", seats),
            phase=fields.phase(),
            refill_row=fields.number_or_none("refill_row", range(1, 5)),
            winners=fields.numbers("winners", range(len(hands) + 1), seats),
            seed=seed,
            shuffles=fields.number("shuffles", range(10**9)),
        )
