"""What requests may hold."""

import re
from typing import Annotated, Any, Self

from fastapi import Depends, Header, Request
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator
from starlette.requests import HTTPConnection
from typing_extensions import TypedDict

from cubirds.bots import LEVELS
from cubirds.server.hall import Hall
from cubirds.server.tables.names import LONGEST_CHAT, LONGEST_NAME, clean
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.table import Options
from cubirds.server.tables.tokens import digest, new_secret

RATED_TURN_SECONDS = 120

_DEFAULT = Options()
_DAY = 24 * 60 * 60


def _level(level: str) -> str:
    if level not in LEVELS:
        raise ValueError(f"must be one of the levels {', '.join(LEVELS)}")
    return level


def _seat(seat: str) -> str:
    if seat != "human" and not (seat.startswith("bot:") and seat[4:] in LEVELS):
        raise ValueError(f"must be 'human' or 'bot:LEVEL', and the levels are {', '.join(LEVELS)}")
    return seat


Level = Annotated[str, AfterValidator(_level)]
Name = Annotated[str, AfterValidator(lambda name: clean(name, LONGEST_NAME))]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)


class TableOptions(Body):
    # A misspelt option would otherwise be dropped without a word.
    model_config = ConfigDict(extra="forbid")

    think_seconds: float = Field(_DEFAULT.think_seconds, ge=0, le=30)
    bot_seconds: float = Field(_DEFAULT.bot_seconds, ge=0, le=5)
    turn_seconds: float | None = Field(_DEFAULT.turn_seconds, ge=1, le=14 * _DAY)
    absent_seconds: float = Field(_DEFAULT.absent_seconds, ge=1, le=14 * _DAY)
    shared_device: bool = _DEFAULT.shared_device
    memory_aid: bool = _DEFAULT.memory_aid
    hints: bool = _DEFAULT.hints
    public: bool = _DEFAULT.public
    rated: bool = _DEFAULT.rated

    @model_validator(mode="after")
    def _check_rated(self) -> Self:
        if self.rated and (self.shared_device or self.hints):
            raise ValueError("cannot be rated with hints or on a shared device")
        if self.rated and self.turn_seconds is None:
            self.turn_seconds = RATED_TURN_SECONDS  # Only a clock can tell that somebody has left.
        return self


class Joining(Body):
    name: Name | None = None


class NewTable(Joining):
    seats: list[Annotated[str, AfterValidator(_seat)]] = Field(min_length=2, max_length=5)
    options: TableOptions | None = None
    names: list[Name | None] = Field([], max_length=5, description="On a shared device, a name for each human seat.")

    @model_validator(mode="after")
    def _check_people(self) -> Self:
        if "human" not in self.seats:
            raise ValueError("needs a 'human' among its seats, which the caller takes")
        if self.options and self.options.rated and set(self.seats) != {"human"}:
            raise ValueError("is for a rated game, which is among people")
        if self.names and not (self.options and self.options.shared_device):
            raise ValueError("has 'names', which are for a shared device")
        if len(self.names) > self.seats.count("human"):
            raise ValueError("has more 'names' than human seats")
        return self


class PlayNow(Joining):
    players: int = Field(2, ge=2, le=5)
    rated: bool = False


class NewName(Body):
    name: Name


class Versioned(Body):
    version: int


class NewMove(Versioned):
    move: str


class NewBot(Body):
    bot: Level


class NewMessage(Body):
    text: Annotated[str, AfterValidator(lambda text: clean(text, LONGEST_CHAT))] | None = None
    phrase: str | None = Field(None, pattern=r"^[a-z_]{1,24}$")

    @model_validator(mode="after")
    def _check_one(self) -> Self:
        if (self.text is None) == (self.phrase is None):
            raise ValueError("needs either a 'text' or a 'phrase'")
        return self


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def _token(request: Request) -> str | None:
    if "authorization" not in request.headers:
        return None
    scheme, _, token = request.headers["authorization"].partition(" ")
    if scheme.lower() != "bearer":
        raise RefusalError("bad_token", "A seat is proved by 'Authorization: Bearer TOKEN'.")
    return token.strip()


async def _known_player(secret: Annotated[str, Header(alias="CuBirds-Player")]) -> str:
    if not re.fullmatch(r"[A-Za-z0-9._~-]{22,128}", secret):
        raise RefusalError("invalid_request", "CuBirds-Player must be 22 to 128 URL-safe characters.")
    return digest(secret)


async def _player(secret: Annotated[str | None, Header(alias="CuBirds-Player")] = None) -> str:
    return await _known_player(new_secret() if secret is None else secret)


class Refusal(TypedDict):
    code: str
    message: str


REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal}, 503: {"model": Refusal}}

TheHall = Annotated[Hall, Depends(_hall)]
Token = Annotated[str | None, Depends(_token)]
Player = Annotated[str, Depends(_player)]
KnownPlayer = Annotated[str, Depends(_known_player)]
