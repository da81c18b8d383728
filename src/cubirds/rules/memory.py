"""What an attentive player can work out from a view and its log."""

from itertools import takewhile
from typing import NamedTuple

from cubirds.cards.species import DECK, holds, in_order, without
from cubirds.rules.log import LoggedEvent, Trail, standing
from cubirds.rules.seen import Seen


class Memory(NamedTuple):
    unseen: str
    """The cards whose place the viewer does not know."""
    discarded: str
    """The cards that the viewer knows to be in the discard pile."""
    hidden: tuple[tuple[str, ...], ...]
    """For each seat, an item for each card that the viewer does not know: the species which that card cannot be."""
    hidden_from_others: tuple[tuple[str, ...], ...]
    """The same for a spectator, who does not know the viewer's hand either."""


def seen_cards(view: Seen) -> str:
    """Every card that the view's own fields place."""
    others = [known for seat, known in enumerate(view.known) if seat != view.seat]
    return "".join([*view.rows, *view.collections, *others, view.hand, view.discard_known])


def remember(view: Seen, log: Trail[LoggedEvent]) -> Memory:
    unseen = without(DECK, seen_cards(view))
    since_reshuffle = takewhile(lambda event: event["type"] != "reshuffle", log.newest_first())
    mine = "".join([event.get("face_down", "") for event in since_reshuffle])
    if not holds(unseen, mine) or len(mine + view.discard_known) > view.discard_count:
        mine = ""  # A log that was handed in may not belong to its view, and then the view counts.

    this_round = list(takewhile(lambda event: event["type"] not in ("deal", "round_end"), standing(log)))[::-1]
    from_others = tuple(
        _hidden_cards(size - len(view.known[seat]), this_round, seat) for seat, size in enumerate(view.hand_sizes)
    )
    hidden = tuple(() if seat == view.seat else cards for seat, cards in enumerate(from_others))
    return Memory(without(unseen, mine), in_order(view.discard_known + mine), hidden, from_others)


def _hidden_cards(count: int, this_round: list[LoggedEvent], seat: int) -> tuple[str, ...]:
    """A lay or a flock shows all of a species, so no card that stayed in the hand is of that species."""
    events = [event for event in this_round if event.get("seat") == seat]
    drawn = sum(event.get("count", 0) for event in events if event["type"] == "draw")
    cards = [""] * (count - drawn + sum(event.get("unknown", 0) for event in events))
    for event in events:
        if event["type"] == "draw":
            cards += [""] * event.get("count", 0)
        elif species := event.get("species"):
            # Letting the oldest possible cards go leaves the weakest claim, which the true hand always meets.
            shown = [index for index, card in enumerate(cards) if species not in card][: event.get("unknown", 0)]
            cards = [card if species in card else card + species for i, card in enumerate(cards) if i not in shown]
    return tuple(cards) if len(cards) == count else ("",) * count
