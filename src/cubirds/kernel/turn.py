"""The set-up and the decisions of a turn, as in `rules/turn.py`. Nothing here checks that a move is legal."""

from cubirds.kernel.compiler import inline, inner
from cubirds.kernel.outcomes import HAND_SIZE, birds_kept, is_one_species, is_winning, largest_collections, surround
from cubirds.kernel.packing import MOST_PLAYERS
from cubirds.kernel.rng import random_below
from cubirds.kernel.sets import (
    DECK,
    EACH,
    cards_of,
    count,
    first_species,
    max_each,
    min_each,
    minus_each,
    nth,
    total,
    without,
)
from cubirds.kernel.state import DRAW, FLOCK, LAY, OVER, REFILL, State


@inner
def set_up(game: State, players: int, first: int) -> None:
    game.players, game.seat, game.phase, game.winners, game.refill_row = players, first, LAY, 0, 0
    game.discard = game.discard_known = 0
    pile = candidates = DECK
    for index in range(4):
        row = offsets = 0
        while total(row) < 3:
            # A card that would repeat a species is set aside until all four rows are laid.
            species = nth(candidates, random_below(game, total(candidates)))
            candidates -= cards_of(species, 1)
            if not count(row, species):
                offsets += cards_of(species, total(row))
                row += cards_of(species, 1)
        game.rows[index], game.offsets[index] = row, offsets
        pile -= row
    game.draw = pile
    for seat in range(MOST_PLAYERS):
        game.hands[seat] = game.known[seat] = game.face_down[seat] = game.possible[seat] = game.collections[seat] = 0
        game.likely[seat] = game.last_turns[seat] = 0
    _deal(game)
    for seat in range(players):
        game.collections[seat] = _from_pile(game, 1)


@inline
def lay(game: State, species: int, index: int, right: int) -> None:
    laid = _show_all(game, species)
    row, game.offsets[index], taken = surround(game.rows[index], game.offsets[index], species, laid, right)
    game.rows[index], game.refill_row = row, index
    game.hands[game.seat] += taken
    game.known[game.seat] += taken
    if not game.draw | game.discard:
        game.phase = FLOCK
    elif taken:
        game.phase = FLOCK if without(row, species) else REFILL
    else:
        game.phase = DRAW


@inline
def refill(game: State, right: int) -> None:
    row = game.rows[game.refill_row]
    species, card = first_species(row), 0
    while is_one_species(row) and game.draw | game.discard:
        card = _from_pile(game, 1)
        row += card
    if not is_one_species(row):
        game.offsets[game.refill_row] = card * count(row, species) if right else cards_of(species, 1)
    game.rows[game.refill_row], game.phase = row, FLOCK


@inline
def draw(game: State) -> None:
    cards = _from_pile(game, 2)
    game.hands[game.seat] += cards
    game.possible[game.seat] += total(cards) * EACH
    game.phase = FLOCK


@inline
def flock(game: State, species: int) -> None:
    kept = birds_kept(game.hands[game.seat], species)
    discarded = cards_of(species, _show_all(game, species)) - kept
    game.collections[game.seat] += kept
    game.discard += discarded
    game.discard_known += discarded
    if is_winning(game.collections[game.seat]):
        game.phase, game.winners = OVER, cards_of(game.seat, 1)
    else:
        end_turn(game)


@inline
def end_turn(game: State) -> None:
    game.phase = LAY
    if game.hands[game.seat]:
        game.seat = game.seat + 1 if game.seat + 1 < game.players else 0
    else:
        _end_round(game)


@inner
def _end_round(game: State) -> None:
    for seat in range(game.players):
        game.discard += game.hands[seat]
        game.discard_known += game.known[seat]
        game.face_down[seat] += game.hands[seat] - game.known[seat]
        game.hands[seat] = game.known[seat] = game.possible[seat] = game.likely[seat] = game.last_turns[seat] = 0
    if total(game.draw + game.discard) < HAND_SIZE * game.players:
        game.phase, game.winners = OVER, largest_collections(game)
    else:
        _deal(game)


@inner
def _deal(game: State) -> None:
    seat = game.seat
    for _ in range(game.players):
        game.hands[seat], game.possible[seat] = _from_pile(game, HAND_SIZE), HAND_SIZE * EACH
        seat = seat + 1 if seat + 1 < game.players else 0


@inline
def _from_pile(game: State, number: int) -> int:
    """Cards off the draw pile. The discard pile replaces it when a card is needed, not before."""
    pile: int = game.draw
    cards = 0
    size = total(pile)
    if size < number:
        cards, number, pile = pile, number - size, game.discard
        size = total(pile)
        number = min(number, size)
        game.discard = game.discard_known = 0
        for seat in range(MOST_PLAYERS):
            game.face_down[seat] = 0
    rest = pile
    for drawn in range(number):
        rest -= cards_of(nth(rest, random_below(game, size - drawn)), 1)
    game.draw = rest
    return cards + pile - rest


@inline
def _show_all(game: State, species: int) -> int:
    """Remove a species from the hand, and return the number of its cards."""
    seat = game.seat
    held, possible = count(game.hands[seat], species), game.possible[seat]
    unknown = held - count(game.known[seat], species)
    game.hands[seat], game.known[seat] = without(game.hands[seat], species), without(game.known[seat], species)
    # As in `rules/memory.py`, the oldest hidden cards that could be of this species are the ones that went.
    newer = max(count(possible, species) - unknown, 0)
    possible = max_each(minus_each(possible, unknown * EACH), min_each(possible, newer * EACH))
    game.possible[seat] = without(possible, species)
    return held
