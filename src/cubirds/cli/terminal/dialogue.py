"""Asking a person for a move."""

import contextlib
import unicodedata

from rich.console import Console
from rich.table import Table

from cubirds.cards.errors import IllegalMoveError, InvalidMoveError
from cubirds.cards.moves import Move
from cubirds.cards.species import SPECIES
from cubirds.cli.terminal.board import board, stacks
from cubirds.cli.terminal.words import Words
from cubirds.rules.game import View

with contextlib.suppress(ImportError):
    import readline  # noqa: F401 (gives `input` a history, and a backspace that knows wide characters)

_QUIT = {"quit", "q", "exit", "退出"}
_HELP = {"help", "h", "?", "帮助"}


def ask(console: Console, words: Words, view: View) -> Move:
    """Show the decision and read a legal move. Raises EOFError if the person quits."""
    if view.phase == "lay":
        console.print(board(view, words, {words("your_hand"): view.hand}))
    elif view.phase == "flock":
        console.print(words("your_hand"), stacks(view.hand, words), sep="  ")
    _offer(console, words, view)
    while True:
        text = _plain(input("> "))
        if is_quit(text):
            raise EOFError
        if text in _HELP:
            console.print(words("help"), "", sep="\n")
        elif text:
            try:
                move = _read(text, view)
                view.preview(move)
            except InvalidMoveError:
                console.print(words("unreadable"), style="red")
            except IllegalMoveError as error:
                console.print(_refusal(words, view, move, error), style="red")
            else:
                return move
        console.print(_question(words, view), style="bold")


def is_quit(text: str) -> bool:
    return _plain(text) in _QUIT


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().lower()


def _read(text: str, view: View) -> Move:
    try:
        return Move.parse(text)
    except InvalidMoveError:
        return Move.parse(f"{view.phase} {text}")


def _question(words: Words, view: View) -> str:
    return words(f"ask_{view.phase}", example=words.move(view.legal_moves()[0]), row=view.refill_row)


def _offer(console: Console, words: Words, view: View) -> None:
    """List the choices. Of the lays, only those that do something are worth a line."""
    choices = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    choices.add_column(style="cyan", no_wrap=True)
    for move in view.legal_moves():
        effect = words.preview(view.preview(move))
        if effect or move.kind != "lay":
            choices.add_row(words.move(move), effect)
    console.print(_question(words, view), style="bold")
    console.print(choices)


def _refusal(words: Words, view: View, move: Move, error: IllegalMoveError) -> str:
    if error.reason == "wrong_phase":
        return words("wrong_phase")
    needed = words.cards(move.species * SPECIES[move.species].small_flock)
    return words(error.reason, species=words.species(move.species), needed=needed, held=view.hand.count(move.species))
