"""What the network is told about a position. Of the hidden cards, only sums that the player can count are read.

The work is split by how often it is needed: `survey` once a decision, `read_row` for each row that a lay would change,
and `describe` for each hand and collection that could result.
"""

from cubirds.engine import layout
from cubirds.engine.grades import readiness, shape, steps, uses
from cubirds.engine.lanes import Lanes, differing, load, store, widened
from cubirds.engine.layout import NEW_ROUND, SHAPES, Outlook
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
    present,
    reaching,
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
    outlook.steady_context[0] = layout.PILE + (game.players - 2) * 16 + min(total(game.draw) // 6, 15)
    rarity = least(_scaled(unseen, EACH, 40 / pool), 15 * EACH)
    store(outlook.steady_species, 0, _exact(outlook, layout.UNSEEN, rarity, 4, least(unseen, 3 * EACH)))

    seat = game.seat
    for other in range(game.players - 1):
        seat = seat + 1 if seat + 1 < game.players else 0
        collection, known, possible = game.collections[seat], game.known[seat], game.possible[seat]
        hidden = total(game.hands[seat] - known)
        if new_round:
            known, possible, hidden = 0, HAND_SIZE * EACH, HAND_SIZE
        weights = least(_scaled(unseen, possible, 8 * hidden / max(_dot(unseen, possible), 1)), _MOST_WEIGHT * EACH)
        expected = steps(weights, 1, 3, 5, 8) + reaching(weights, 12 * EACH)
        weights = most(weights, present(known) & _KNOWN_WEIGHT * EACH)
        outlook.weights[other], outlook.mean_weights[other] = weights, _dot(weights, unseen) // pool
        outlook.odds[other] = steps(weights, 1, 3, 5, 8) + least(known, EACH)
        chances = least(weights + least(weights, 8 * EACH) + least(weights, 4 * EACH), 31 * EACH)  # In 32nds.
        outlook.varieties[other] = min((total(chances) + 8) >> 4, 13)
        outlook.known[other], outlook.collections[other] = least(known, BIG_FLOCKS), least(collection, 3 * EACH)
        outlook.uses[other] = uses(collection)
        outlook.rival = max(outlook.rival, total(collection))
        outlook.slack -= total(collection)

        place, later = layout.STEADY_SPECIES + layout.STEADY_SPECIES_EACH * other, min(other, 1)
        held = outlook.collections[other] * 10 + outlook.known[other]
        store(outlook.steady_species, place, _exact(outlook, layout.HELD + later * layout.LATER, held, 6, expected))
        start = layout.THEIR_FLOCK + later * layout.SHARED_LATER
        store(outlook.steady_species, place + 1, _shared(start, _prospects(outlook, other, 0), 6, expected))

        place, start = layout.STEADY_CONTEXT + layout.STEADY_CONTEXT_EACH * other, other * layout.EACH_OPPONENT
        context, ready = outlook.steady_context, min(total(flocks(known)), 2)
        context[place] = start + layout.THEIR_SHAPE + shape(collection)
        context[place + 1] = start + layout.THEIR_HAND + min(variety(known), 5) * 11 + min(hidden, 10)
        context[place + 2] = start + layout.THEIR_KNOWN + min(total(known), 15)
        context[place + 3] = start + layout.THEIR_VARIETY + outlook.varieties[other] * 3 + ready


@inner
def read_row(outlook: Outlook, index: int, row: int, offsets: int) -> None:
    """Note what a row offers to each opponent. A run can be taken by whoever holds any other species of its row."""
    in_row = present(row)
    outlook.rows[index], outlook.offsets[index] = row, offsets
    outlook.reach[index] = most(offsets, minus(total(row) * EACH, offsets + row)) & in_row
    outlook.row_facts[0, index] = layout.ROW_SIZE + min(total(row), 15) * 8 + min(variety(row), 7)
    outlook.next_access[index] = count(steps(min(total(outlook.weights[0] & in_row), 127), 3, 6, 12, 24), 0)
    outlook.stale_rows |= cards_of(index, 1)
    for other in range(outlook.opponents):
        weights = outlook.weights[other] & in_row
        # A row of one species is about to be refilled, with a card that nobody knows.
        weight = total(weights) + (outlook.mean_weights[other] if is_one_species(row) else 0)
        access = steps(minus(min(weight, 127) * EACH, weights), 3, 6, 12, 24) & in_row
        useful = least(row, BIG_FLOCKS - outlook.known[other])
        # Packed so that the greatest byte is the biggest run in one, and the most accessible run in the other.
        outlook.biggest[other, index] = useful * 8 + access
        outlook.surest[other, index] = access * 16 + useful
        start = layout.THEIR_RUN + min(other, 1) * layout.SHARED_LATER
        odds = ((outlook.odds[other] + EACH) >> 1) & (3 * EACH)
        store(outlook.runs, 4 * (1 + other) + index, _shared(start, _prospects(outlook, other, useful), 4, odds))


@inline
def describe(outlook: Outlook, hand: int, known: int, collection: int, moment: int) -> None:
    """Complete the lists of facts, for a player who is left with these cards."""
    held, use = EACH if moment == NEW_ROUND else least(hand, EACH), uses(collection)
    in_rows = runs = best = second = reach = 0
    for index in range(4):
        row = outlook.rows[index]
        keys = least(row, held)
        takeable = row & above(total(keys) * EACH, keys)
        best, second = most(best, takeable), most(second, least(best, takeable))
        in_rows, runs, reach = in_rows + row, runs + least(row, EACH), most(reach, outlook.reach[index])
        _describe_row(outlook, index, hand, use, total(keys))
    access = _describe_threats(outlook)

    exact, taken = least(hand, BIG_FLOCKS), least(hand + best, BIG_FLOCKS)
    _put(outlook, 0, _exact(outlook, layout.HAND, use * 10 + exact, 2, least(hand - known, EACH)))
    taken += least(collection, 3 * EACH) * 10
    _put(outlook, 1, _exact(outlook, layout.TAKE, taken, 3, least(in_rows - best, 2 * EACH)))
    _put(outlook, 2, _shared(layout.MY_FLOCK, use * 8 + readiness(hand), 8, readiness(hand + best)))
    _put(outlook, 3, _shared(layout.MY_SECOND_TAKE, use * 8 + readiness(hand + second), 5, access))
    opens = (least(reach, 5 * EACH) * 3 + least(runs, 2 * EACH)) * 4 + least(hand, 3 * EACH)
    _put(outlook, 4, _shared(layout.OPENS, opens, 6, outlook.odds[0]))

    reach = least(reach, 11 * EACH)
    sure = largest(reach & present(outlook.known[0]))
    likely = largest(reach & above(outlook.weights[0], (_LIKELY_WEIGHT - 1) * EACH))
    lead = max(-5, min(total(collection) - outlook.rival, 5))
    slack = max(0, min(((outlook.slack - total(in_rows + collection)) >> 1) + 2, 15))
    kinds, ready, spares = min(variety(hand), 6), min(total(flocks(hand)), 2), min(total(minus(held, runs)), 3)
    outlook.context[0] = layout.MY_SHAPE + moment * SHAPES + shape(collection)
    outlook.context[1] = layout.MY_HAND + (moment * 9 + variety(hand)) * 16 + min(total(hand), 15)
    outlook.context[2] = layout.MY_SECRETS + min(variety(known), 5) * 9 + min(total(hand - known), 8)
    outlook.context[3] = layout.MY_SPARES + (kinds * 4 + spares) * 3 + moment
    outlook.context[4] = layout.VARIETIES + (outlook.varieties[0] * 7 + kinds) * 3 + ready
    outlook.context[5] = layout.NEXT_TAKES + sure * 12 + likely
    outlook.context[6] = layout.TAKES + largest(reach) * 12 + largest(reach & present(held))
    outlook.context[7] = layout.LEAD + (lead + 5) * 16 + slack
    outlook.context[8] = layout.ROWS + min(total(in_rows) >> 1, 23) * 3 + ready


@inline
def _describe_row(outlook: Outlook, index: int, hand: int, use: int, keys: int) -> None:
    """What each run would do for the player, and whether they hold its species: at an end, that takes all the rest."""
    row = outlook.rows[index]
    holding = minus(2 * EACH, least(minus(total(row) * EACH, outlook.reach[index] + row), EACH)) & present(hand)
    facts = _shared(layout.MY_RUN, use * 8 + readiness(hand + row), 3, holding)
    outlook.stale_rows |= cards_of(index, differing(facts, load(outlook.runs, index)) & present(row) != 0)
    store(outlook.runs, index, facts)
    outlook.row_facts[1, index] = layout.ROW_ACCESS + outlook.next_access[index] * 5 + min(keys, 4)


@inline
def _describe_threats(outlook: Outlook) -> int:
    """The runs that each opponent could take. Returns how easily the next player reaches each species' biggest."""
    next_access = 0
    for other in range(outlook.opponents):
        biggest = surest = 0
        for index in range(4):
            biggest, surest = most(biggest, outlook.biggest[other, index]), most(surest, outlook.surest[other, index])
        run, access = (biggest >> 3) & (15 * EACH), biggest & (7 * EACH)
        next_access = next_access if other else access
        held, later = outlook.collections[other] * 10 + outlook.known[other], min(other, 1)
        place = layout.SPECIES_FACTS + layout.SPECIES_FACTS_EACH * other
        _put(outlook, place, _exact(outlook, layout.BIGGEST + later * layout.LATER, held + run, 5, access))
        start = layout.THEIR_TAKE + later * layout.SHARED_LATER
        _put(outlook, place + 1, _shared(start, _prospects(outlook, other, run), 5, access))
        run, access = surest & (15 * EACH), (surest >> 4) & (7 * EACH)
        _put(outlook, place + 2, _exact(outlook, layout.SUREST + later * layout.LATER, held + run, 5, access))
    return next_access


@inline
def _prospects(outlook: Outlook, other: int, more: int) -> int:
    """What a flock would do for an opponent, and how near to it they are known to be with some more cards."""
    prospects: int = outlook.uses[other] * 8 + readiness(outlook.known[other] + more)
    return prospects


@inline
def _shared(start: int, high: int, base: int, low: int) -> Lanes:
    """The table rows of one fact for all eight species, given the two digits of its code as a byte a species."""
    return widened(high) * base + widened(low) + start


@inline
def _exact(outlook: Outlook, start: int, high: int, base: int, low: int) -> Lanes:
    """The same, for a fact that only twins share."""
    return _shared(start, high, base, low) + load(outlook.blocks, 0)


@inline
def _put(outlook: Outlook, place: int, facts: Lanes) -> None:
    outlook.stale_species |= differing(facts, load(outlook.species, place))
    store(outlook.species, place, facts)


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
        cards += cards_of(species, min((count(first, species) * count(second, species) * fixed + 32768) >> 16, 127))
    return cards
