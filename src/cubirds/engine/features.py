"""What the network is told about a position. Of the hidden cards, only sums that the player can count are read.

The work is split by how often it is needed: `survey` once a decision, `read_row` for each row that a lay would change,
and `describe` for each hand and collection that could result.
"""

from cubirds.engine import layout
from cubirds.engine.lanes import load, store, widened
from cubirds.engine.layout import NEW_ROUND, SHAPES, STEADY_CONTEXT, STEADY_SPECIES, Outlook
from cubirds.kernel.compiler import inline, inner
from cubirds.kernel.guess import unseen_cards
from cubirds.kernel.outcomes import HAND_SIZE, flocks, is_one_species
from cubirds.kernel.sets import (
    BIG_FLOCKS,
    DECK,
    EACH,
    above,
    cards_of,
    count,
    largest,
    least,
    minus,
    most,
    plus,
    present,
    reaching,
    times,
    total,
    variety,
)
from cubirds.kernel.state import State

# An opponent's *weight* in a species is eight times the number of hidden cards of it that they can expect to hold.
# Weights add up, and the chance of holding none of several species is about exp(-weight / 8).
_MOST_WEIGHT = 15
_KNOWN_WEIGHT = 31
_LIKELY_WEIGHT = 5


@inner
def survey(outlook: Outlook, game: State, new_round: bool) -> None:
    """Note what no move of this turn can change. For a new round, every opponent holds eight fresh cards."""
    unseen = unseen_cards(game)
    pool = max(total(unseen), 1)
    outlook.opponents, outlook.rival = game.players - 1, 0
    outlook.slack = total(DECK) - HAND_SIZE * game.players
    outlook.context[STEADY_CONTEXT] = layout.PILE + (game.players - 2) * 16 + min(total(game.draw) // 6, 15)
    rarity = least(_scaled(unseen, EACH, 40 / pool), 15 * EACH) * 4 + least(unseen, 3 * EACH)
    _put(outlook, STEADY_SPECIES, layout.UNSEEN, rarity)

    seat = game.seat
    for other in range(game.players - 1):
        seat = seat + 1 if seat + 1 < game.players else 0
        collection, known, possible = game.collections[seat], game.known[seat], game.possible[seat]
        hidden = total(game.hands[seat] - known)
        if new_round:
            known, possible, hidden = 0, HAND_SIZE * EACH, HAND_SIZE
        weights = least(_scaled(unseen, possible, 8 * hidden / max(_dot(unseen, possible), 1)), _MOST_WEIGHT * EACH)
        expected = _steps(weights, 1, 3, 5, 8) + reaching(weights, 12 * EACH)
        weights = most(weights, present(known) & _KNOWN_WEIGHT * EACH)
        outlook.weights[other], outlook.mean_weights[other] = weights, _dot(weights, unseen) // pool
        outlook.known[other], outlook.collections[other] = least(known, BIG_FLOCKS), least(collection, 3 * EACH)
        outlook.rival = max(outlook.rival, total(collection))
        outlook.slack -= total(collection)

        held = plus(times(outlook.collections[other], 60), outlook.known[other] * 6 + expected)
        _put(outlook, STEADY_SPECIES + 1 + other, layout.HELD + min(other, 1) * layout.LATER, held)
        place, start = STEADY_CONTEXT + 1 + 3 * other, other * layout.EACH_OPPONENT
        outlook.context[place] = start + layout.THEIR_SHAPE + _shape(collection)
        outlook.context[place + 1] = start + layout.THEIR_HAND + min(variety(known), 5) * 11 + min(hidden, 10)
        outlook.context[place + 2] = start + layout.THEIR_KNOWN + min(total(known), 15)


@inner
def read_row(outlook: Outlook, index: int, row: int, offsets: int) -> None:
    """Note what a row offers to each opponent. A run can be taken by whoever holds any other species of its row."""
    in_row = present(row)
    outlook.rows[index], outlook.offsets[index] = row, offsets
    outlook.reach[index] = most(offsets, minus(total(row) * EACH, offsets + row)) & in_row
    for other in range(outlook.opponents):
        weights = outlook.weights[other] & in_row
        # A row of one species is about to be refilled, with a card that nobody knows.
        weight = total(weights) + (outlook.mean_weights[other] if is_one_species(row) else 0)
        access = _steps(minus(min(weight, 127) * EACH, weights), 3, 6, 12, 24) & in_row
        useful = least(row, BIG_FLOCKS - outlook.known[other])
        # Packed so that the greatest byte is the biggest run in one, and the most accessible run in the other.
        outlook.biggest[other, index] = useful * 8 + access
        outlook.surest[other, index] = access * 16 + useful


@inline
def describe(outlook: Outlook, hand: int, known: int, collection: int, moment: int) -> None:
    """Complete the lists of table rows, for a player who is left with these cards."""
    held = EACH if moment == NEW_ROUND else least(hand, EACH)
    in_rows = takeable = reach = 0
    for index in range(4):
        row = outlook.rows[index]
        keys = least(row, held)
        takeable = most(takeable, row & above(total(keys) * EACH, keys))
        in_rows += row
        reach = most(reach, outlook.reach[index])

    kept = least(collection, 3 * EACH) * 30
    _put(outlook, 0, layout.HAND, kept + least(hand, BIG_FLOCKS) * 3 + least(hand - known, 2 * EACH))
    _put(outlook, 1, layout.TAKE, kept + least(hand + takeable, BIG_FLOCKS) * 3 + least(in_rows - takeable, 2 * EACH))
    for other in range(outlook.opponents):
        biggest = surest = 0
        for index in range(4):
            biggest, surest = most(biggest, outlook.biggest[other, index]), most(surest, outlook.surest[other, index])
        theirs = plus(times(outlook.collections[other], 50), outlook.known[other] * 5)
        later = min(other, 1) * layout.LATER
        biggest = (biggest >> 3 & 15 * EACH) * 5 + (biggest & 7 * EACH)
        surest = (surest & 15 * EACH) * 5 + (surest >> 4 & 7 * EACH)
        _put(outlook, 2 + 2 * other, layout.BIGGEST + later, plus(theirs, biggest))
        _put(outlook, 3 + 2 * other, layout.SUREST + later, plus(theirs, surest))

    reach = least(reach, 11 * EACH)
    sure = largest(reach & present(outlook.known[0]))
    likely = largest(reach & above(outlook.weights[0], (_LIKELY_WEIGHT - 1) * EACH))
    lead = max(-5, min(total(collection) - outlook.rival, 5))
    slack = max(0, min((outlook.slack - total(in_rows + collection) >> 1) + 2, 15))
    outlook.context[0] = layout.MY_SHAPE + moment * SHAPES + _shape(collection)
    outlook.context[1] = layout.MY_HAND + (moment * 9 + variety(hand)) * 16 + min(total(hand), 15)
    outlook.context[2] = layout.MY_SECRETS + min(variety(known), 5) * 9 + min(total(hand - known), 8)
    outlook.context[3] = layout.NEXT_TAKES + sure * 12 + likely
    outlook.context[4] = layout.TAKES + largest(reach) * 12 + largest(reach & present(held))
    outlook.context[5] = layout.LEAD + (lead + 5) * 16 + slack
    outlook.context[6] = layout.ROWS + min(total(in_rows) >> 1, 23) * 3 + min(total(flocks(hand)), 2)


@inline
def _put(outlook: Outlook, place: int, start: int, codes: int) -> None:
    """List one fact for all eight species, given its code for each as a byte."""
    store(outlook.species, place, widened(codes) + load(outlook.blocks, 0) + start)


@inline
def _shape(collection: int) -> int:
    """How near a collection is to each way of winning."""
    triples = total(reaching(collection, 3 * EACH))
    pairs = total(reaching(collection, 2 * EACH)) - triples
    return min(variety(collection), 6) * 8 + min(triples, 1) * 4 + min(pairs, 3)


@inline
def _steps(counts: int, first: int, second: int, third: int, fourth: int) -> int:
    """For each species, how many of four thresholds it reaches."""
    low = reaching(counts, first * EACH) + reaching(counts, second * EACH)
    return low + reaching(counts, third * EACH) + reaching(counts, fourth * EACH)


@inline
def _dot(first: int, second: int) -> int:
    product = 0
    for species in range(8):
        product += count(first, species) * count(second, species)
    return product


@inline
def _scaled(first: int, second: int, factor: float) -> int:
    """For each species, the product of two counts and a factor, rounded, and at most 127."""
    fixed, cards = int(factor * 65536), 0
    for species in range(8):
        cards += cards_of(species, min(count(first, species) * count(second, species) * fixed + 32768 >> 16, 127))
    return cards
