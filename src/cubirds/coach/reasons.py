"""Why one move was better than another: a fact about the view, which the page and the terminal put into words."""

from typing import NamedTuple, NotRequired

from typing_extensions import TypedDict

from cubirds.cards.moves import ENDS, Move
from cubirds.cards.species import ORDER, SPECIES, species_of
from cubirds.rules.game import View
from cubirds.rules.outcomes import birds_kept, is_winning, surround


class Reason(TypedDict):
    """`code` names a fact, and the other fields fill its sentence."""

    code: str
    cards: NotRequired[str]
    count: NotRequired[int]
    seat: NotRequired[int]
    row: NotRequired[int]


class _Prize(NamedTuple):
    """A flock within somebody's reach. Prizes compare by what they are worth."""

    wins: bool = False
    kept: int = 0
    cards: int = 0
    species: str = ""


def reason(view: View, played: Move, best: Move) -> Reason:
    """The first fact that holds, of those that matter most."""
    worse, better = view.preview(played), view.preview(best)
    if view.seat in better.winners and view.seat not in worse.winners:
        return {"code": f"wins_{better.reason}"}
    if worse.winners and view.seat not in worse.winners:
        return {"code": "loses_no_deal"}
    if view.phase == "lay":
        return _about_lays(view, played, best)
    opponents_cards = sum(view.hand_sizes) - len(view.hand)
    if better.ends_round != worse.ends_round:
        return {"code": "ends_round" if better.ends_round else "keeps_round", "count": opponents_cards}
    if view.phase == "draw":
        return _about_the_draw(view, best, opponents_cards)
    if best.kind == "flock":
        return {"code": "flock_now", "cards": better.kept + better.discarded, "count": len(better.kept)}
    if played.kind == "flock" and len(worse.kept) == 1:
        missing = SPECIES[played.species].big_flock - view.hand.count(played.species)
        return {"code": "wait_for_big", "cards": played.species * missing}
    return {"code": "outlook"}


def _about_the_draw(view: View, best: Move, opponents_cards: int) -> Reason:
    if best.kind == "draw":
        return {"code": "draws"}
    if _can_run_out(view.hand):
        return {"code": "ends_round", "count": opponents_cards}
    return {"code": "stays_small", "count": len(view.hand)}


def _can_run_out(hand: str) -> bool:
    """Whether a turn can end the round from here: the hand is empty, or one flock."""
    kinds = species_of(hand)
    return not hand or (len(kinds) == 1 and birds_kept(kinds, len(hand)) > 0)


def _about_lays(view: View, played: Move, best: Move) -> Reason:
    worse, better = view.preview(played), view.preview(best)
    collection = view.collections[view.to_move]
    had = _best_flock(view.hand.replace(played.species, "") + worse.taken, collection)
    missed = _best_flock(view.hand.replace(best.species, "") + better.taken, collection)
    (left, seat), (otherwise, _) = _offered(view, played), _offered(view, best)
    leaves: Reason = {"code": "leaves_win" if left.wins else "leaves", "cards": left.species * left.cards, "seat": seat}

    if missed.wins and not had.wins:
        return {"code": "makes_winning_flock", "cards": missed.species * missed.cards}
    if left.wins and not otherwise.wins:
        return leaves
    if missed.kept > had.kept:
        return {"code": "makes_flock", "cards": missed.species * missed.cards, "count": missed.kept}
    if left.kept > otherwise.kept:
        return leaves
    if (
        better.laid == view.hand
        and not better.taken
        and not _can_run_out(view.hand.replace(played.species, "") + worse.taken)
    ):
        return {"code": "ends_round", "count": sum(view.hand_sizes) - len(view.hand)}
    if played.species != best.species and 2 * len(worse.laid) > SPECIES[played.species].small_flock:
        return {"code": "gives_up", "cards": worse.laid}
    if better.taken and better.taken != worse.taken:
        return {"code": "takes", "cards": better.taken}
    if not better.taken and worse.taken:
        return {"code": "takes_nothing", "cards": worse.taken}
    return {"code": "exposes", "cards": worse.laid, "row": played.row}


def _best_flock(hand: str, collection: str) -> _Prize:
    return max(_prize(letter, hand.count(letter), hand.count(letter), collection) for letter in ORDER)


def _prize(species: str, held: int, count: int, collection: str) -> _Prize:
    kept = birds_kept(species, held)
    # A fourth card of a species brings neither way of winning nearer.
    if not kept or collection.count(species) >= 3:
        return _Prize()
    return _Prize(is_winning(collection + species * kept), kept, count, species)


def _offered(view: View, lay: Move) -> tuple[_Prize, int]:
    """The best flock that an opponent could make after this lay, from one take and their known cards."""
    rows = list(view.rows)
    rows[lay.row - 1], _ = surround(rows[lay.row - 1], lay.species * view.hand.count(lay.species), lay.end)
    offers = [(_Prize(), 0)]
    for seat, known in enumerate(view.known):
        could_lay = ORDER if view.hand_sizes[seat] > len(known) else species_of(known)
        takes = {surround(row, letter, end)[1] for row in rows for letter in could_lay for end in ENDS}
        offers += [
            (
                _prize(letter, known.count(letter) + taken.count(letter), taken.count(letter), view.collections[seat]),
                seat,
            )
            for taken in takes
            for letter in species_of(taken)
            if seat != view.seat
        ]
    return max(offers)
