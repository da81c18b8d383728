"""Whether a position fits the rules."""

from itertools import groupby

from cubirds.cards.errors import InvalidPositionError
from cubirds.cards.position import Position
from cubirds.cards.species import SPECIES, counted, holds
from cubirds.rules import outcomes


def check_position(position: Position) -> None:
    _check_cards(position)
    _check_rows(position)
    if position.phase == "over":
        _check_ending(position)
    else:
        _check_phase(position)


def _check_cards(position: Position) -> None:
    cards = "".join([*position.rows, *position.hands, *position.collections, position.draw, position.discard])
    wrong = [letter for letter, species in SPECIES.items() if cards.count(letter) != species.copies]
    if wrong:
        counts = [f"{counted(letter, cards.count(letter))} in place of {SPECIES[letter].copies}" for letter in wrong]
        raise InvalidPositionError(
            f"the cards do not add up: {', '.join(counts)}",
            fault="wrong_copies",
            species=wrong[0],
            count=cards.count(wrong[0]),
            copies=SPECIES[wrong[0]].copies,
        )
    for seat, hand in enumerate(position.hands):
        if not holds(hand, position.known[seat]):
            raise InvalidPositionError(
                f"the known cards of seat {seat} are not all in its hand", fault="known_not_held", seat=seat
            )
    if not holds(position.discard, position.discard_known):
        raise InvalidPositionError(
            "the 'discard_known' cards are not all in the discard pile", fault="known_not_discarded"
        )


def _check_rows(position: Position) -> None:
    for number, row in enumerate(position.rows, 1):
        if not row:
            raise InvalidPositionError(f"row {number} is empty", fault="empty_row", row=number)
        runs = [letter for letter, _ in groupby(row)]
        for letter in runs:
            if runs.count(letter) > 1:
                raise InvalidPositionError(
                    f"the {SPECIES[letter].name}s in row {number} are split, and a species forms one unbroken run",
                    fault="split_row",
                    row=number,
                    species=letter,
                )
    if (position.phase == "refill") != (position.refill_row is not None):
        raise InvalidPositionError("'refill_row' is set in the refill phase, and only then", fault="refill_row")
    if position.refill_row and not outcomes.is_one_species(position.rows[position.refill_row - 1]):
        raise InvalidPositionError(
            f"row {position.refill_row} holds two species, so it needs no refill",
            fault="needless_refill",
            row=position.refill_row,
        )


def _check_phase(position: Position) -> None:
    phase = position.phase
    if position.winners:
        raise InvalidPositionError(
            f"there are winners in the {phase} phase, before the game is over", fault="early_winners"
        )
    if phase in ("refill", "draw") and not position.draw + position.discard:
        raise InvalidPositionError(f"with both piles empty there is no {phase} phase", fault="no_piles")
    for seat, hand in enumerate(position.hands):
        if outcomes.is_winning(position.collections[seat]):
            raise InvalidPositionError(
                f"the collection of seat {seat} has won, so the phase must be 'over'", fault="already_won", seat=seat
            )
        # A hand is empty only between its last lay and the end of that turn.
        if not hand and (seat != position.to_move or phase in ("lay", "refill")):
            raise InvalidPositionError(
                f"seat {seat} cannot have an empty hand in this {phase} phase", fault="empty_hand", seat=seat
            )


def _check_ending(position: Position) -> None:
    winners = tuple(seat for seat, cards in enumerate(position.collections) if outcomes.is_winning(cards))
    if len(winners) > 1:
        raise InvalidPositionError("two collections have won, and the first ends the game", fault="two_winners")
    if not winners:
        spare = len("".join(position.hands) + position.draw + position.discard)
        if any(position.hands) or not outcomes.deal_fails(spare, len(position.hands)):
            raise InvalidPositionError(
                "the phase is 'over', but no collection has won and no deal has failed", fault="not_over"
            )
        winners = outcomes.largest(position.collections)
    if position.winners != winners:
        raise InvalidPositionError(
            f"by the collections, 'winners' is {list(winners)}", fault="wrong_winners", winners=list(winners)
        )
