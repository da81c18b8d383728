"""What our page shows beyond the state, worked out here so that it holds no rules. All of it comes from a view."""

from typing import Any

from cubirds.cards.species import SPECIES
from cubirds.rules.outcomes import deal_fails, is_winning
from cubirds.rules.view import View, memory_of
from cubirds.server.tables.playing import handover_time
from cubirds.server.tables.state import remaining
from cubirds.server.tables.table import Table


def aids(table: Table, seat: int | None, now: float) -> dict[str, Any] | None:
    if not table.game:
        return None
    view = table.game.view(seat)
    spare = view.draw_count + view.discard_count + sum(view.hand_sizes)
    return {
        "previews": _previews(table, view) if table.playing else {},
        "round": table.round,
        "deal_fails": deal_fails(spare, len(table.seats)),
        "threats": [
            {} if each.resigned or table.result else _winning_flocks(collection)
            for each, collection in zip(table.seats, view.collections, strict=True)
        ],
        "unseen": memory_of(view).unseen if table.options.memory_aid else None,
        "handover_in": remaining(handover_time(table), now),
    }


def _previews(table: Table, view: View) -> dict[str, dict[str, Any]]:
    previews = {}
    for move in view.legal_moves():
        preview = view.preview(move)
        previews[str(move)] = preview.to_dict()
        if preview.reason == "no_deal":
            after = tuple(cards + preview.kept * (seat == view.seat) for seat, cards in enumerate(view.collections))
            previews[str(move)]["winners"] = list(table.winners_by_size(after))
    return previews


def _winning_flocks(collection: str) -> dict[str, int]:
    """For each species that could win with one flock, the birds that it must keep."""
    return {letter: kept for kept in (2, 1) for letter in SPECIES if is_winning(collection + letter * kept)}
