"""Whether a position fits the rules."""

from itertools import groupby

from cubirds.cards.errors import InvalidPositionError
from cubirds.cards.species import SPECIES, counted, holds
from cubirds.formats.position import Position
from cubirds.rules import outcomes


def check_position(position: Position) -> None:
    fault = _fault_in_cards(position) or _fault_in_rows(position)
    fault = fault or (_fault_in_ending(position) if position.phase == "over" else _fault_in_phase(position))
    if fault:
        raise InvalidPositionError(fault)


def _fault_in_cards(position: Position) -> str | None:
    cards = "".join([*position.rows, *position.hands, *position.collections, position.draw, position.discard])
    wrong = [
        f"{counted(letter, cards.count(letter))} in place of {species.copies}"
        for letter, species in SPECIES.items()
        if cards.count(letter) != species.copies
    ]
    if wrong:
        return f"the cards do not add up: {', '.join(wrong)}"
    for seat, hand in enumerate(position.hands):
        if not holds(hand, position.known[seat]):
            return f"the known cards of seat {seat} are not all in its hand"
    if not holds(position.discard, position.discard_known):
        return "the 'discard_known' cards are not all in the discard pile"
    return None


def _fault_in_rows(position: Position) -> str | None:
    for number, row in enumerate(position.rows, 1):
        if not row:
            return f"row {number} is empty"
        runs = [letter for letter, _ in groupby(row)]
        for letter in runs:
            if runs.count(letter) > 1:
                return f"the {SPECIES[letter].name}s in row {number} are split, and a species forms one unbroken run"
    if (position.phase == "refill") != (position.refill_row is not None):
        return "'refill_row' is set in the refill phase, and only then"
    if position.refill_row and not outcomes.is_one_species(position.rows[position.refill_row - 1]):
        return f"row {position.refill_row} holds two species, so it needs no refill"
    return None


def _fault_in_phase(position: Position) -> str | None:
    phase = position.phase
    if position.winners:
        return f"there are winners in the {phase} phase, before the game is over"
    if phase in ("refill", "draw") and not position.draw + position.discard:
        return f"with both piles empty there is no {phase} phase"
    for seat, hand in enumerate(position.hands):
        if outcomes.is_winning(position.collections[seat]):
            return f"the collection of seat {seat} has won, so the phase must be 'over'"
        # A hand is empty only between its last lay and the end of that turn.
        if not hand and (seat != position.to_move or phase in ("lay", "refill")):
            return f"seat {seat} cannot have an empty hand in this {phase} phase"
    return None


def _fault_in_ending(position: Position) -> str | None:
    winners = tuple(seat for seat, cards in enumerate(position.collections) if outcomes.is_winning(cards))
    if len(winners) > 1:
        return "two collections have won, and the first ends the game"
    if not winners:
        spare = len("".join(position.hands) + position.draw + position.discard)
        if any(position.hands) or not outcomes.deal_fails(spare, len(position.hands)):
            return "the phase is 'over', but no collection has won and no deal has failed"
        winners = outcomes.largest(position.collections)
    return None if position.winners == winners else f"by the collections, 'winners' is {list(winners)}"
