"""`cubirds match`."""

import json
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from cubirds.cards.errors import CuBirdsError
from cubirds.cards.position import PLAYER_COUNTS
from cubirds.cards.shuffle import random_seed, seed_text
from cubirds.formats.record import one_line
from cubirds.kernel.limits import MOST_SECONDS, MOST_THREADS, check_seconds

_MOST_GAMES = 10_000_000
_LOG_SECONDS = 10  # Between lines of progress, where there is no terminal for a bar.
_BOTS = (
    "2 to 5 of: random, easy, normal, hard, expert, flat, package.module:Class, exec:COMMAND. "
    "hard@FILE plays with a network from cubirds train, and so do normal@FILE and expert@FILE."
)


def match(
    bots: Annotated[list[str], typer.Argument(help=_BOTS, show_default=False)],
    games: Annotated[int, typer.Option(min=1, max=_MOST_GAMES, help="Best a multiple of the number of bots.")] = 120,
    seed: Annotated[str | None, typer.Option(help="Repeats a match. Random by default.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, max=MOST_THREADS, help="One a core by default.")] = None,
    seconds: Annotated[float | None, typer.Option(help="Let expert and flat think by the clock.")] = None,
    timeout: Annotated[float, typer.Option(help="Seconds that a bot from outside has for each answer.")] = 10,
    records: Annotated[Path | None, typer.Option(help="A folder to save every game's record in.")] = None,
    data: Annotated[Path | None, typer.Option(help="An empty folder to save every decision in, as .npz.")] = None,
    cluster: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play bots against each other, each deal from every seat."""
    if len(bots) not in PLAYER_COUNTS:
        raise CuBirdsError(f"a match has 2 to 5 bots, not {len(bots)}")
    check_seconds(seconds)
    if not 0 < timeout <= MOST_SECONDS:
        raise CuBirdsError(f"--timeout is a number of seconds above 0 and up to {MOST_SECONDS}, not {timeout}")
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from cubirds.arena.games import Match
    from cubirds.arena.standings import Standings
    from cubirds.arena.workers import cores, outcomes

    seed = random_seed()[:12] if seed is None else seed_text(seed)
    plan = Match(tuple(bots), games, seed, seconds, timeout, keeps_records=records is not None)
    if data:
        from cubirds.rl.selfplay import Shards, arrays_of

        plan, shards = replace(plan, to_data=arrays_of), Shards(data, games)
    standings, console = Standings(plan), Console(stderr=True, markup=False, emoji=False, highlight=False)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with progress, closing(outcomes(plan, workers or cores(), cluster)) as played:
        task, told = progress.add_task("Playing", total=games), time.monotonic()
        for outcome in played:
            standings.add(outcome)
            if outcome.forfeit:
                bot, why = outcome.forfeit
                console.print(one_line(f"game {outcome.number + 1}: {bots[bot]} forfeits: {why}"), soft_wrap=True)
            if records and outcome.record:
                _save(records / f"game-{outcome.number + 1:0{len(str(games))}}.txt", outcome.record)
            if data:
                shards.add(outcome.number, outcome.data)
            progress.advance(task)
            if not console.is_terminal and time.monotonic() > told + _LOG_SECONDS:
                told = time.monotonic()
                console.print(f"{standings.games} of {games} games")
    print(json.dumps(standings.to_dict()) if as_json else _table(standings.to_dict()))


def _save(path: Path, record: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(record, encoding="utf-8")
    except OSError as error:
        raise CuBirdsError(f"cannot write {path}: {error.strerror}") from None


def _table(result: dict[str, Any]) -> str:
    names = [one_line(player["bot"]) for player in result["players"]]
    width = max(map(len, names))
    lines = [f"{result['games']} games, {result['capped']} capped, seed {result['seed']}"]
    lines.append(f"{'bot':<{width}}   score  95% interval")
    for name, player in zip(names, result["players"], strict=True):
        forfeits = f"  ({player['forfeits']} forfeited)" if player["forfeits"] else ""
        lines.append(f"{name:<{width}}  {player['score']:6.1%}  {player['low']:.1%} to {player['high']:.1%}{forfeits}")
    return "\n".join(lines)
