"""A bot as a Python class. From the repository's root: cubirds match examples.greedy:Greedy easy"""

from cubirds import Move, View


class Greedy:
    """Takes as many cards as it can, always draws, and flocks whenever it may."""

    def choose(self, view: View) -> Move:
        def gain(move: Move) -> int:
            preview = view.preview(move)
            return len(preview.taken) + preview.drawn + len(preview.kept)

        return max(view.legal_moves(), key=gain)
