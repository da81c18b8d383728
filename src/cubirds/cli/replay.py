"""`cubirds replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from cubirds.cli import files
from cubirds.cli.terminal.board import board, new_console
from cubirds.cli.terminal.names import names_for, seats_of
from cubirds.cli.terminal.words import LanguageOption, Words
from cubirds.formats.record import Result
from cubirds.rules.game import record_of


def replay(
    file: Annotated[Path, typer.Argument(help="A record, or - for standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the last position alone, as JSON.")] = False,
    language: LanguageOption = None,
) -> None:
    """Check a record, and show its moves and its last position."""
    game = files.read_game(file)
    if as_json:
        print(json.dumps(game.position()))
        return
    record, view, words = record_of(game), game.view(None), Words(language)
    words.names = names_for(record, seats_of(record, game.players) or ["human"] * game.players, words)
    # A table's result counts over the rules', since a player who resigned never wins.
    events = [event for event in view.log if not (record.result and event["type"] == "over")]
    print(*filter(None, map(words.event, events)), sep="\n")
    if record.result:
        print(_result(record.result, words))
    elif game.phase != "over":
        print(words("unfinished", name=words.names[game.to_move]))
    hands = {words("hand_of", name=name): game.view(seat).hand for seat, name in enumerate(words.names)}
    new_console().print(board(view, words, hands))


def _result(result: Result, words: Words) -> str:
    known = result.reason in ("collection", "no_deal", "resigned", "abandoned", "capped")
    return words(result.reason if known else "result", reason=result.reason, name=words.seats(result.winners))
