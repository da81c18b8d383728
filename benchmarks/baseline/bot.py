"""The baseline as a bot for `cubirds match`."""

from benchmarks.baseline.network import trained
from benchmarks.baseline.policy import choose
from cubirds import CuBirdsError, Move, View
from cubirds.kernel.numbering import MOVES
from cubirds.kernel.packing import pack_view
from cubirds.kernel.state import new_states, states_from

_NETWORK, _GAMES = trained(), new_states(2)
choose(_NETWORK, _GAMES)  # Compiled now, since a match allows an import more time than a move.


class Baseline:
    def choose(self, view: View) -> Move:
        if len(view.hand_sizes) != 2:
            raise CuBirdsError("the baseline plays only at a table of two")
        _GAMES[0] = states_from(pack_view(view))[0]
        return MOVES[choose(_NETWORK, _GAMES)]
