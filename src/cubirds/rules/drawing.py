"""A table as HTML, for a notebook. Styles are inline, since viewers of notebooks drop style sheets."""

from collections.abc import Mapping
from itertools import groupby

from cubirds.cards.species import SPECIES, counted
from cubirds.rules.seen import Seen

_COLOURS = dict(
    zip(SPECIES, ["#ffb3cd", "#cdb9f0", "#ffd666", "#9fdf9a", "#ff9a8f", "#9ccbff", "#d9d9a0", "#ffbd85"], strict=True)
)
_BACK = "#d5d8de"
_CARD = (
    "display:inline-block;box-sizing:border-box;width:1.5em;margin:1px;border:1px solid #0005;border-radius:4px;"
    "line-height:1.9em;text-align:center;font-weight:600;color:#1d2230"
)
_CELL = "text-align:left;vertical-align:middle;padding:2px 12px 2px 0"


def drawn(view: Seen, hands: Mapping[int, str]) -> str:
    """The view's rows, collections and piles. Of a hand that is not in `hands`, only the known cards are face up."""
    rows = [_line(f"Row {number}", _cards(row)) for number, row in enumerate(view.rows, 1)]
    seats = [_line("", "Collection", "Hand")]
    for seat, collection in enumerate(view.collections):
        shown = hands.get(seat, view.known[seat])
        hand = _cards(shown) + _card("?", _BACK, "a hidden card") * (view.hand_sizes[seat] - len(shown))
        seats.append(_line(f"Seat {seat}{' (you)' * (seat == view.seat)}", _cards(collection), hand))
    key = " ".join(
        f'<span style="white-space:nowrap">{_cards(letter)}{each.name} {each.small_flock}/{each.big_flock}</span>'
        for letter, each in SPECIES.items()
    )
    return (
        f'<div style="font-family:system-ui,sans-serif"><p><b>{_status(view)}</b> '
        f"Draw pile {view.draw_count}, discard pile {view.discard_count}.</p>"
        f"{_table(rows)}{_table(seats)}"
        f'<p style="font-size:80%">Small/big flocks: {key}</p></div>'
    )


def _status(view: Seen) -> str:
    if view.phase == "over":
        return f"Seat{'s' * (len(view.winners) > 1)} {' and '.join(map(str, view.winners))} won."
    tasks = {"lay": "lay", "refill": f"refill row {view.refill_row}", "draw": "draw or pass", "flock": "flock or pass"}
    return f"Seat {view.to_move} is to {tasks[view.phase]}."


def _table(lines: list[str]) -> str:
    return f'<table style="margin:0 0 8px;table-layout:auto;font-size:inherit">{"".join(lines)}</table>'


def _line(label: str, *cells: str) -> str:
    heading = f'<th style="{_CELL};white-space:nowrap">{label}</th>'
    return f'<tr style="background:none">{heading}' + "".join(f'<td style="{_CELL}">{c}</td>' for c in cells) + "</tr>"


def _cards(cards: str) -> str:
    runs = [(letter, len(list(run))) for letter, run in groupby(cards)]
    return " ".join(_card(letter, _COLOURS[letter], counted(letter, count)) * count for letter, count in runs)


def _card(letter: str, colour: str, title: str) -> str:
    return f'<span title="{title}" style="{_CARD};background:{colour}">{letter}</span>'
