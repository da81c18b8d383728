"""A table at one moment. `entries.py` says how each entry changes it."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from cubirds.cards.species import SPECIES
from cubirds.formats.record import Result, StandIn
from cubirds.rules.game import Game
from cubirds.rules.outcomes import birds_kept, largest
from cubirds.rules.view import log_length

Maker = Literal["person", "standin", "computer", "server"]
StandInCause = Literal["clock", "absent", "resigned"]
Status = Literal["waiting", "playing", "over"]

STANDIN_LEVEL = "normal"
ERASED = {"erased": True}


class Entry(NamedTuple):
    """One stored change. Its number and its maker would give away a forced pass, so no client sees them."""

    kind: str
    data: dict[str, Any]
    time: float
    maker: Maker


@dataclass(frozen=True)
class Options:
    think_seconds: float = 3
    bot_seconds: float = 0.8
    turn_seconds: float | None = None
    absent_seconds: float = 180
    shared_device: bool = False
    memory_aid: bool = False
    hints: bool = False
    public: bool = False
    rated: bool = False


@dataclass(frozen=True, slots=True)
class Seat:
    player: str | None = None
    bot: str | None = None
    # In a rematch, the player for whom the seat is kept.
    invited: str | None = None
    token_hashes: frozenset[str] = frozenset()
    standin: StandInCause | None = None
    standin_turns: int = 0
    # The player did not resign: they missed too many turns of a rated game.
    timed_out: bool = False
    score: int = 0

    @property
    def taken(self) -> bool:
        return bool(self.player or self.bot)

    @property
    def resigned(self) -> bool:
        return self.standin == "resigned"


class Said(NamedTuple):
    player: str
    time: float
    message: dict[str, Any]


@dataclass(frozen=True, repr=False)
class Table:
    id: str
    seed: str = ""
    options: Options = Options()
    seats: tuple[Seat, ...] = ()
    host: str = ""
    # A practice game starts from a position, in place of a deal.
    position: dict[str, Any] | None = None
    game: Game | None = None
    result: Result | None = None
    rematch: str | None = None
    chat: tuple[Said, ...] = ()
    erasures: int = 0
    standins: tuple[StandIn, ...] = ()
    # The indexes in the log of the events that a stand-in caused.
    standin_events: frozenset[int] = frozenset()

    version: int = 0
    # Counts the changes that everybody may hear of, which are a few more than raise the version.
    revision: int = 0
    updated: float = 0
    moves: int = 0
    turns: int = 0
    round: int = 1

    turn_began: float = 0
    phase_began: float = 0
    window_ends: float | None = None
    held: bool = False
    thinking: bool = False

    saved: int = 0
    unsaved: tuple[Entry, ...] = ()

    def but(self, **changes: Any) -> "Table":
        """As `dataclasses.replace`, in a tenth of its time. Every move makes several of these."""
        changed = object.__new__(Table)
        changed.__dict__.update(self.__dict__, **changes)
        return changed

    @property
    def status(self) -> Status:
        return "over" if self.result else "playing" if self.game else "waiting"

    @property
    def playing(self) -> Game | None:
        """The game, while it is being played."""
        return None if self.result else self.game

    @property
    def computer(self) -> str | None:
        """The level of the computer that is to move, if one is."""
        if not self.playing:
            return None
        seat = self.seats[self.playing.to_move]
        return STANDIN_LEVEL if seat.standin else seat.bot

    @property
    def players(self) -> list[str]:
        return [player for seat in self.seats if (player := seat.player or seat.invited)]

    @property
    def events(self) -> int:
        """The length of the game's log, which is the same for every seat."""
        return log_length(self.game.view(None)) if self.game else 0

    @property
    def people(self) -> int:
        return sum(seat.bot is None for seat in self.seats)

    @property
    def gives_hints(self) -> bool:
        return self.options.hints or self.people == 1

    def seat_of(self, player: str) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.player == player), None)

    def hides_flocks(self, game: Game) -> bool:
        """Whether a quick pass by the player to move would tell another person anything."""
        if not self.options.think_seconds or self.people < 2 or self.options.shared_device:
            return False
        view = game.view(None)
        known = view.known[game.to_move]
        unknown = view.hand_sizes[game.to_move] - len(known)
        return any(birds_kept(letter, known.count(letter) + unknown) for letter in SPECIES)

    def winners_by_size(self, collections: tuple[str, ...]) -> tuple[int, ...]:
        """Who wins a failed deal here, where a player who resigned cannot."""
        remaining = [index for index, seat in enumerate(self.seats) if not seat.resigned]
        return tuple(remaining[index] for index in largest([collections[seat] for seat in remaining]))
