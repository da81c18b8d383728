"""One game of a match. It depends only on the match's settings and the game's number, so any process can play it."""

import contextlib
import hashlib
import os.path
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from cubirds.arena.hosting import BotProcess
from cubirds.bots import Bot, make, outside
from cubirds.bots.levels import BUILT_IN, EXEC, is_class
from cubirds.cards.errors import CuBirdsError, IllegalMoveError, InvalidMoveError
from cubirds.formats.record import Result
from cubirds.rules.game import Game, record_of

MOST_TURNS = 1000


@dataclass(frozen=True)
class Match:
    bots: tuple[str, ...]
    games: int
    seed: str
    seconds: float | None = None
    """For built-in bots to think by the clock."""
    timeout: float = outside.ANSWER_SECONDS
    """How long a bot from outside has for each answer."""
    keeps_records: bool = False
    to_data: Callable[[Game, Sequence[float], int], Any] | None = None
    """Turns a game, each seat's share and the game's number into its `data`, in the process that played it."""


def split_network(entry: str) -> tuple[str, str | None]:
    """A bot's name and its network's file, from an entry such as `hard` or `hard@FILE`."""
    name, at, path = entry.partition("@")
    if not at or name not in BUILT_IN:
        return entry, None
    if not path:
        raise CuBirdsError(f"'{entry}' needs a network's file after it")
    return name, os.path.expanduser(path)  # noqa: PTH111 (`Path.expanduser` raises for an unknown user)


class Outcome(NamedTuple):
    number: int
    shares: tuple[float, ...]
    """Each bot's part of the win, in the match's order."""
    capped: bool
    forfeit: tuple[int, str] | None
    """The bot that forfeited, and why."""
    record: str | None
    data: Any = None


class Referee:
    """Plays games of one match, and keeps the processes of its Python bots from one to the next."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._processes = {i: BotProcess(name, match.timeout) for i, name in enumerate(match.bots) if is_class(name)}

    def close(self) -> None:
        for process in self._processes.values():
            process.close()

    def load(self) -> None:
        """Try the networks and import the Python bots now, so that a wrong name is an error before any game."""
        for name, network in map(split_network, self._match.bots):
            if network:
                make(name, seconds=0, network=network).choose(Game.new(len(self._match.bots), seed=0).view(0))
        for index, process in self._processes.items():
            try:
                process.load()
            except CuBirdsError as error:
                name = self._match.bots[index]
                raise CuBirdsError(str(error) if name in str(error) else f"{name} {error}") from None

    def play(self, number: int) -> Outcome:
        """Game `number`, from 0. Each deal is played once for each bot in turn, with everybody a seat further on."""
        match, players = self._match, len(self._match.bots)
        deal, shift = divmod(number, players)
        seated = [(seat - shift) % players for seat in range(players)]
        game = Game.new(players, seed=_derived(match.seed, "deal", deal))
        bots: list[Bot] = []
        seat, turns, fault = 0, 0, None
        try:
            for seat in range(players):
                bots.append(self._bot(seated[seat], int(_derived(match.seed, f"bot{seat}", number), 16) % 2**31))
            while game.phase != "over" and (turns < MOST_TURNS or game.phase != "lay"):
                seat, turns = game.to_move, turns + (game.phase == "lay")
                game = game.play(bots[seat].choose(game.view(seat)))
        except CuBirdsError as error:
            if split_network(match.bots[seated[seat]])[0] in BUILT_IN:
                raise
            fault = f"answered illegally: {error}" if isinstance(error, IllegalMoveError | InvalidMoveError) else error
        for place, bot in enumerate(bots):
            if hasattr(bot, "end"):
                with contextlib.suppress(CuBirdsError):  # The game is decided, whatever happens now.
                    bot.end(game.view(place))

        winners = game.winners or tuple(other for other in range(players) if fault is None or other != seat)
        shares = tuple(((bot + shift) % players in winners) / len(winners) for bot in range(players))
        capped, record = not game.winners and fault is None, None
        if match.keeps_records:
            record = replace(
                record_of(game),
                names=tuple((place, match.bots[bot]) for place, bot in enumerate(seated)),
                tags=() if fault is None else (("forfeit", f"seat {seat} {fault}"),),
                result=None if game.winners else Result("capped" if capped else "resigned", winners),
            ).text()
        data = match.to_data and match.to_data(game, [shares[bot] for bot in seated], number)
        return Outcome(number, shares, capped, None if fault is None else (seated[seat], str(fault)), record, data)

    def _bot(self, index: int, seed: int) -> Bot:
        name, network = split_network(self._match.bots[index])
        if index in self._processes:
            self._processes[index].start(seed)
            return self._processes[index]
        if name.startswith(EXEC):
            return outside.ExecBot(name, seed, self._match.timeout)
        return make(name, seed, self._match.seconds, network=network)


def _derived(seed: str, purpose: str, number: int) -> str:
    """A seed that tells nothing of the match's others."""
    return hashlib.sha256(f"{seed}:{purpose}:{number}".encode()).hexdigest()[:32]
