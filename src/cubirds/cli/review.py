"""`cubirds review`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from cubirds.cards.moves import Move
from cubirds.cli import files
from cubirds.cli.terminal.board import board, new_console
from cubirds.cli.terminal.names import names_for, seats_of
from cubirds.cli.terminal.words import LanguageOption, Words
from cubirds.coach import review as coach
from cubirds.coach.judge import judge
from cubirds.rules.game import record_of

_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 36


def review(
    file: Annotated[Path, typer.Argument(help="A record, or - for standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print every move's verdict, as JSON.")] = False,
    language: LanguageOption = None,
) -> None:
    """Review a game: each player's winning chance, and the moves that mattered."""
    words = Words(language)
    game = files.read_game(file, words, coach.open_record)
    decisions, progress = list(coach.decisions(game)), Console(stderr=True)
    steps = track(decisions, words("reviewing"), console=progress, transient=True, disable=not progress.is_terminal)
    made = coach.review(game, [judge(before.view(before.to_move), move) for before, move, _ in steps])
    if as_json:
        print(json.dumps(made))
        return
    record, console = record_of(game), new_console()
    words.names = names_for(record, seats_of(record, game.players) or ["human"] * game.players, words)
    for index in made["key_moments"]:
        entry, view = made["moves"][index], decisions[index].before.view(made["moves"][index]["seat"])
        turn = sum(decision.move.kind == "lay" for decision in decisions[: index + 1])
        name = words.names[entry["seat"]]
        assert entry["verdict"]
        assert entry["reason"]
        assert entry["chance"] is not None
        console.rule(words("moment", turn=turn, name=name, verdict=words(entry["verdict"])))
        console.print(board(view, words, {words("hand_of", name=name): view.hand}))
        played, best = (words.move(Move.parse(entry[key])) for key in ("move", "best"))
        chances = {"before": f"{entry['chance']:.0%}", "after": f"{entry['chance'] - entry['loss']:.0%}"}
        console.print(words("better", played=played, best=best, **chances), style="bold")
        console.print(words.reason(entry["reason"]), "", sep="\n")
    if not made["key_moments"]:
        console.print(words("no_mistakes"))
    console.print(_accounts(made, words))


def _accounts(made: coach.Review, words: Words) -> Table:
    table = Table("", words("chance"), box=None, pad_edge=False)
    for key in ("lost", "given", "luck"):
        table.add_column(words(key), justify="right")
    points = made["chances"]
    width = min(_CHART_WIDTH, len(points))
    shown = [points[step * (len(points) - 1) // max(width - 1, 1)] for step in range(width)]
    for seat, account in enumerate(made["players"]):
        chart = "".join(_BARS[min(int(point[seat] * len(_BARS)), len(_BARS) - 1)] for point in shown)
        figures = (f"{round(100 * value):+}" for value in (-account["lost"], account["given"], account["luck"]))
        table.add_row(words.names[seat], chart, *figures)
    return table
