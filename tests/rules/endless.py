"""A game that nobody tries to win."""

from cubirds import Game


def endless_game(turns):
    """From seed 7. Nobody flocks, and each player keeps a varied hand, so that the round never ends."""
    game = Game.new(2, seed=7)
    while turns or game.phase != "lay":
        turns -= game.phase == "lay"
        game = game.play(_stall(game.view(game.to_move)))
    return game


def _stall(view):
    if view.phase == "lay":
        return max(view.legal_moves(), key=lambda move: _variety(view, move))
    return "draw" if view.phase == "draw" and len(set(view.hand)) < 2 else view.legal[-1]


def _variety(view, lay):
    preview = view.preview(lay)
    return not preview.refills, len(set(view.hand.replace(lay.species, "") + preview.taken))
