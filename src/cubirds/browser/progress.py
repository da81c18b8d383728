"""The player's progress on this device. The page calls these methods as `progress.NAME`."""

from collections.abc import Callable
from typing import Any

from cubirds.browser.reviews import Reviews
from cubirds.browser.shapes import fits
from cubirds.browser.store import Store
from cubirds.browser.tables import Tables
from cubirds.coach.opening import open_sent
from cubirds.coach.progress import games, merging, mistakes
from cubirds.coach.progress.kept import Kept, KeptMistake, fresh
from cubirds.coach.progress.puzzles import PuzzleResult, note_puzzle
from cubirds.coach.progress.summary import Progress, summary
from cubirds.tables.state import record

DOCUMENT = "progress"


class ProgressKeeper:
    def __init__(self, store: Store, tables: Tables, reviews: Reviews) -> None:
        self._store = store
        self._tables = tables
        self._reviews = reviews

    async def read(self, today: str) -> Progress:
        return summary(await self._kept(), today)

    async def note_puzzle(self, result: PuzzleResult, today: str) -> Progress:
        return summary(await self._change(lambda kept: note_puzzle(kept, result, today)), today)

    async def keep_mistake(self, source: dict[str, str], move: int, today: str) -> None:
        game = open_sent(await self._record(source["table"]) if "table" in source else source["record"])
        if mistake := mistakes.mistake_of(*mistakes.moment_of(game, move), today):
            await self._change(lambda kept: mistakes.keep_mistake(kept, mistake))

    async def waiting_mistakes(self, today: str) -> list[KeptMistake]:
        return mistakes.waiting(await self._kept(), today)

    async def note_mistake(self, answer: dict[str, Any], today: str) -> None:
        await self._change(lambda kept: mistakes.note_mistake(kept, answer["id"], answer["solved"], today))

    async def of_games(self) -> games.GameProgress:
        return games.game_progress(await self._kept(), await self._finished())

    async def grade_game(self, table: str) -> None:
        text = await self._record(table)
        if finished := next((game for game in await self._finished() if game.table == table), None):
            grade = games.graded(finished, text, await self._reviews.kept(text))
            await self._change(lambda kept: games.with_grade(kept, grade))

    async def erase(self) -> None:
        finished = await self._finished()
        await self._change(lambda _: games.erased(finished))

    async def _kept(self) -> Kept:
        return await self._store.get("documents", DOCUMENT) or fresh()

    async def _change(self, changed: Callable[[Kept], Kept]) -> Kept:
        kept: Kept = await self._store.update(DOCUMENT, lambda old: changed(old or fresh()))
        return kept

    async def _record(self, table: str) -> str:
        return record(await self._tables.snapshot(table))

    async def _finished(self) -> list[games.Finished]:
        found = []
        for row in await self._tables.rows():
            game: Any = row["summary"]  # Its options come from the store as plain values.
            if game["result"] and not row["practice"] and not game["options"]["shared_device"]:
                bots, winners = [seat["bot"] for seat in game["seats"]], game["result"]["winners"]
                found.append(games.Finished(game["table"], game["updated"], game["seat"], bots, winners))
        return found


def merged_progress(mine: Kept | None, theirs: Any) -> Kept:
    if not fits(theirs, Kept):
        raise ValueError
    merging.check(theirs)
    return merging.merged(mine or fresh(theirs["since"]), theirs)
