"""Adding the progress of an exported file to a device's own."""

from cubirds.cards.errors import CuBirdsError
from cubirds.cards.moves import Move
from cubirds.coach.progress.days import is_day
from cubirds.coach.progress.games import with_grade
from cubirds.coach.progress.kept import MOST_ATTEMPTS, MOST_GRADES, MOST_MENDED, MOST_MISTAKES, Kept
from cubirds.coach.progress.puzzles import HIGHEST_RATING, MOST_TRIES, is_id, with_attempt, with_streak
from cubirds.rules.game import View

_FAR_FUTURE = 1e11


def merged(mine: Kept, theirs: Kept) -> Kept:
    """Nothing counts twice, so the same file may be imported again. Their new puzzles count after mine."""
    kept: Kept = {**mine, "since": min(mine["since"], theirs["since"])}
    if not mine["attempts"]:
        kept = {**kept, "attempts": theirs["attempts"], "tried": theirs["tried"], "solved": theirs["solved"]}
    known = {attempt["id"] for attempt in kept["attempts"]}
    for attempt in theirs["attempts"]:
        if attempt["id"] not in known:
            kept = with_attempt(kept, attempt["id"], attempt["difficulty"], attempt["solved"])
    for streak in sorted(filter(None, [mine["streak"], theirs["streak"]]), key=lambda streak: streak["last"]):
        kept = with_streak(kept, streak)
    for grade in theirs["grades"]:
        kept = with_grade(kept, grade)
    dailies = filter(None, [mine["daily"], theirs["daily"]])
    mended = list(dict.fromkeys(mine["mended"] + theirs["mended"]))
    mistakes = sorted(mine["mistakes"] + theirs["mistakes"], key=lambda mistake: mistake["failed"])
    unsolved = {mistake["id"]: mistake for mistake in mistakes if mistake["id"] not in mended}
    return {
        **kept,
        "daily": max(dailies, key=lambda daily: (daily["day"], daily["solved"]), default=None),
        "best_streak": max(kept["best_streak"], theirs["best_streak"]),
        "mistakes": list(unsolved.values())[-MOST_MISTAKES:],
        "mended": mended[-MOST_MENDED:],
    }


def check(kept: Kept) -> None:
    """For a value of the right shape from outside: raises a CuBirdsError unless play could have given it."""
    attempts, mistakes, grades, daily, streak = (
        kept["attempts"],
        kept["mistakes"],
        kept["grades"],
        kept["daily"],
        kept["streak"],
    )
    holds = [
        len(attempts) <= MOST_ATTEMPTS and len(mistakes) <= MOST_MISTAKES and len(grades) <= MOST_GRADES,
        0 <= kept["since"] < _FAR_FUTURE and 0 <= kept["solved"] <= kept["tried"] and kept["best_streak"] >= 0,
        all(map(is_id, [*kept["mended"], *(each["id"] for each in (*attempts, *mistakes))])),
        all(0 <= number <= HIGHEST_RATING for each in attempts for number in (each["difficulty"], each["rating"])),
        not daily or (is_day(daily["day"]) and 0 <= daily["tries"] <= MOST_TRIES),
        not streak or (is_day(streak["first"]) and is_day(streak["last"]) and streak["first"] <= streak["last"]),
        all(is_day(mistake["failed"]) and mistake["answers"] for mistake in mistakes),
        all(0 <= (grade["grade"] or 0) <= 100 and min(grade["losses"].values(), default=0) >= 0 for grade in grades),
    ]
    if not all(holds):
        raise CuBirdsError("the progress is damaged")
    for mistake in mistakes:
        view = View.from_dict(mistake["view"])
        for move in (mistake["played"], *mistake["answers"]):
            view.preview(Move.parse(move))
