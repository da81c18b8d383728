"""The puzzle rating, and the streak of puzzles of the day."""

from typing import NotRequired

from typing_extensions import TypedDict

from cubirds.coach.progress.days import check_day, days_from
from cubirds.coach.progress.kept import MOST_ATTEMPTS, Attempt, Daily, Kept, Streak
from cubirds.tables.refusal import RefusalError

FIRST_RATING = 1000
HIGHEST_RATING = 3000
LONGEST_ID = 40
MOST_TRIES = 1000

# Elo's K. It starts high, so that a dozen puzzles find a newcomer's level, and then settles.
_FIRST_STEP, _LAST_STEP, _PUZZLES_TO_HALVE = 120, 24, 10


class PuzzleResult(TypedDict):
    """How a puzzle stands after an answer, or after the player has given up."""

    id: str
    # The rating of a player who solves it half the time.
    difficulty: float
    solved: bool
    tries: int
    # The day whose puzzle it is, if it was posed as that.
    daily: NotRequired[str | None]


def is_id(text: str) -> bool:
    return 0 < len(text) <= LONGEST_ID and text.isascii() and text.isprintable()


def rating_of(kept: Kept) -> int:
    return kept["attempts"][-1]["rating"] if kept["attempts"] else FIRST_RATING


def streak_of(kept: Kept, today: str) -> int:
    """It stands until a whole day is missed. A traveller's last day may also be tomorrow."""
    streak = kept["streak"]
    return _length(streak) if streak and abs(days_from(streak["last"], today)) <= 1 else 0


def note_puzzle(kept: Kept, result: PuzzleResult, today: str) -> Kept:
    """Noting the same result twice changes nothing, so a request may be sent again."""
    _check(result, today)
    kept = with_attempt(kept, result["id"], round(result["difficulty"]), result["solved"] and result["tries"] == 1)
    day = result.get("daily")
    # Yesterday's puzzle may have been opened before midnight.
    if not day or days_from(day, today) not in (0, 1):
        return kept
    kept = with_streak(kept, {"first": day, "last": day}) if result["solved"] else kept
    if kept["daily"] and days_from(day, kept["daily"]["day"]) == 1:
        return kept
    return {**kept, "daily": _daily(kept["daily"], {"day": day, "tries": result["tries"], "solved": result["solved"]})}


def with_attempt(kept: Kept, puzzle: str, difficulty: int, solved: bool) -> Kept:
    """Only the first answer to a puzzle counts."""
    if any(attempt["id"] == puzzle for attempt in kept["attempts"]):
        return kept
    rating = rating_of(kept)
    expected = 1 / (1 + 10 ** ((difficulty - rating) / 400))
    step = max(_FIRST_STEP / (1 + kept["tried"] / _PUZZLES_TO_HALVE), _LAST_STEP)
    rating = min(max(rating + round(step * (solved - expected)), 0), HIGHEST_RATING)
    attempt: Attempt = {"id": puzzle, "difficulty": difficulty, "solved": solved, "rating": rating}
    attempts = [*kept["attempts"], attempt][-MOST_ATTEMPTS:]
    return {**kept, "attempts": attempts, "tried": kept["tried"] + 1, "solved": kept["solved"] + solved}


def with_streak(kept: Kept, streak: Streak) -> Kept:
    """These days join the stored streak if they touch it, and otherwise take its place."""
    old = kept["streak"]
    if old and days_from(old["last"], streak["first"]) <= 1 and days_from(streak["last"], old["first"]) <= 1:
        streak = {"first": min(old["first"], streak["first"]), "last": max(old["last"], streak["last"])}
    return {**kept, "streak": streak, "best_streak": max(kept["best_streak"], _length(streak))}


def _length(streak: Streak) -> int:
    return days_from(streak["first"], streak["last"]) + 1


def _daily(old: Daily | None, new: Daily) -> Daily:
    """A reload starts the page's count of tries afresh, so the earlier ones are remembered here."""
    if not old or old["day"] != new["day"]:
        return new
    return old if old["solved"] else {**new, "tries": min(max(new["tries"], old["tries"] + new["solved"]), MOST_TRIES)}


def _check(result: PuzzleResult, today: str) -> None:
    check_day(today)
    check_day(result.get("daily") or today)
    if not is_id(result["id"]):
        raise RefusalError("invalid_request", f"A puzzle's id is 1 to {LONGEST_ID} printable ASCII characters.")
    if not (0 <= result["difficulty"] <= HIGHEST_RATING and 0 <= result["tries"] <= MOST_TRIES):
        message = f"A puzzle's difficulty is 0 to {HIGHEST_RATING}, and its tries are 0 to {MOST_TRIES}."
        raise RefusalError("invalid_request", message)
