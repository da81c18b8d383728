"""Guessed deals that make sense of the last turn: a player who left a fine take probably could not make it."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

from cubirds.cards.moves import Move
from cubirds.cards.position import Position
from cubirds.cards.species import in_order, without
from cubirds.engine.network import Network
from cubirds.engine.policy import best_flock, choose, lay_value, read_position, value
from cubirds.kernel.actions import NUMBERS, PASS
from cubirds.kernel.compiler import inner
from cubirds.kernel.guess import redeal
from cubirds.kernel.outcomes import flocks
from cubirds.kernel.rng import random_below
from cubirds.kernel.state import State, state_of
from cubirds.rules.game import View
from cubirds.rules.seen import log_length
from cubirds.rules.validity import check_position

# The places in the array of states that a search works on.
ORIGIN, EARLIER, DEAL, GAME = range(4)

_TRIES = 8
_BLUNDERS = 0.1  # How likely a deal stays if it makes that turn a gross mistake.
_LOSS_SCALE = 0.15  # A loss of this many log-odds makes a deal about e times less likely.


class LastTurn(NamedTuple):
    lay: int = -1
    drew: bool = False
    flocked: bool = False


def last_turn(view: View, position: Position) -> tuple[LastTurn, State]:
    """The turn just before the viewer's, and the state at its start, with any cards drawn already in the hand."""
    events: dict[str, Any] = {}
    for event in reversed(view.to_dict(since=max(log_length(view) - 4, 0))["log"]):
        events[str(event["type"])] = event
        if event["type"] == "lay":
            break
    drew, flocked = "draw" in events, "flock" in events
    # After a draw and a flock, there is no telling which of the flock's cards were drawn.
    if view.phase == "lay" and not events.keys() & {"deal", "reshuffle"} and not (drew and flocked):
        try:
            lay = Move("lay", events["lay"]["species"], events["lay"]["row"], events["lay"]["end"])
            earlier = _taken_back(position, lay, events)
            check_position(earlier)
            return LastTurn(NUMBERS[lay], drew, flocked), state_of(view, earlier)
        except (KeyError, TypeError, ValueError, AttributeError):
            pass  # A log that was handed in may be partial, or not belong to its view.
    return LastTurn(), state_of(view, position)


def _taken_back(position: Position, move: Move, events: dict[str, Any]) -> Position:
    seat = (position.to_move - 1) % len(position.hands)
    lay, flock = events["lay"], events.get("flock", {"species": "", "count": 0, "unknown": 0, "kept": 0})
    if lay["seat"] != seat or not lay["count"] or events.get("draw", {"count": 2})["count"] != 2:
        raise ValueError
    row, refilled = position.rows[move.row - 1], events.get("refill", {}).get("cards", "")
    if refilled:
        row = row[len(refilled) :] if events["refill"]["end"] == "left" else row[: -len(refilled)]
    # The log does not say in which order the cards that were taken lay, and that matters little.
    taken = in_order(lay["taken"])
    row = taken + row[lay["count"] :] if move.end == "left" else row[: -lay["count"]] + taken

    flown = flock["species"] * flock["count"]
    kept, discarded = flown[: flock["kept"]], flown[flock["kept"] :]
    hidden = without(position.hands[seat], position.known[seat])
    known = position.known[seat]
    for event in (lay, flock):
        hidden += event["species"] * event["unknown"]
        known += event["species"] * (event["count"] - event["unknown"])
    known = without(known, taken)

    def changed(items: tuple[str, ...], index: int, item: str) -> tuple[str, ...]:
        return (*items[:index], item, *items[index + 1 :])

    return replace(
        position,
        rows=changed(position.rows, move.row - 1, row),
        hands=changed(position.hands, seat, hidden + known),
        known=changed(position.known, seat, known),
        collections=changed(position.collections, seat, without(position.collections[seat], kept)),
        draw=position.draw + refilled,
        discard=without(position.discard, discarded),
        discard_known=without(position.discard_known, discarded),
        to_move=seat,
    )


@inner
def guess(network: Network, workspace: Any, states: Any, turn: LastTurn) -> None:
    """Put a guess in `states[DEAL]`, using that state's random numbers."""
    for _ in range(_TRIES):
        newest = redeal(states[DEAL], states[ORIGIN])
        if turn.lay < 0:
            return
        loss = _loss(network, workspace, states, turn, newest)
        likelihood = _BLUNDERS + (1 - _BLUNDERS) * math.exp(-loss / _LOSS_SCALE)
        if random_below(states[DEAL], 1024) < 1024 * likelihood:
            return


@inner
def _loss(network: Network, workspace: Any, states: Any, turn: LastTurn, newest: int) -> float:
    """What the last turn gave up in the network's eyes, if its player held the guessed cards."""
    origin, deal, game, seat = states[ORIGIN], states[DEAL], states[GAME], states[EARLIER].seat
    loss = 0.0
    if not turn.flocked and flocks(deal.hands[seat]):
        states[GAME] = deal
        game.seat, hand, known = seat, deal.hands[seat], deal.known[seat]
        read_position(network, workspace, game)
        loss += best_flock(network, workspace, game, hand, known)[1]
        loss -= value(network, workspace, game, hand, known, PASS, False)

    states[GAME] = states[EARLIER]
    drawn = newest if turn.drew else 0
    for other in range(game.players):
        game.hands[other] += deal.hands[other] - origin.hands[other]
        game.face_down[other] = deal.face_down[other]
    game.hands[seat] -= drawn
    game.draw += deal.draw - origin.draw + drawn
    game.discard += deal.discard - origin.discard
    best = choose(network, workspace, game)[1]
    read_position(network, workspace, game)
    return loss + max(best - lay_value(network, workspace, game, turn.lay, True), 0)
