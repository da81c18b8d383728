"""Which moves are legal, and why the others are not."""

from functools import cache

from cubirds.cards.errors import IllegalMoveError
from cubirds.cards.moves import DRAW, FLOCKS, LAYS, PASS, REFILLS, Move
from cubirds.cards.position import Phase
from cubirds.cards.species import SPECIES, counted, species_of
from cubirds.rules.outcomes import birds_kept

_ASKS = {
    "lay": "lay a species on a row",
    "refill": "choose an end to refill",
    "draw": "draw or pass",
    "flock": "flock or pass",
}


def legal_moves(phase: Phase, hand: str) -> list[Move]:
    match phase:
        case "lay":
            return [move for species in species_of(hand) for move in LAYS[species]]
        case "refill":
            return [*REFILLS]
        case "draw":
            return [DRAW, PASS]
        case "flock":
            return [*(FLOCKS[letter] for letter in species_of(hand) if birds_kept(letter, hand.count(letter))), PASS]
        case "over":
            return []


def legal_texts(phase: Phase, hand: str) -> tuple[str, ...]:
    return _lay_texts(species_of(hand)) if phase == "lay" else tuple(map(str, legal_moves(phase, hand)))


@cache
def _lay_texts(species: str) -> tuple[str, ...]:
    return tuple(map(str, legal_moves("lay", species)))


def check_legal(move: Move, phase: Phase, hand: str) -> None:
    if phase == "over":
        raise IllegalMoveError(f"cannot {move}: the game is over", "game_over", move=str(move))
    if move.kind != phase and not (move.kind == "pass" and phase in ("draw", "flock")):
        raise IllegalMoveError(
            f"cannot {move} in the {phase} phase: {_ASKS[phase]}", "wrong_phase", move=str(move), phase=phase
        )
    if move.species:
        species, held = SPECIES[move.species], hand.count(move.species)
        if not held:
            raise IllegalMoveError(
                f"cannot {move}: the hand holds no {species.name}", "not_in_hand", move=str(move), species=move.species
            )
        if move.kind == "flock" and not birds_kept(move.species, held):
            needed = counted(move.species, species.small_flock)
            raise IllegalMoveError(
                f"cannot {move}: a flock needs {needed}, and the hand holds {held}",
                "too_few",
                move=str(move),
                species=move.species,
                needed=species.small_flock,
                held=held,
            )
