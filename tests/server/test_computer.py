import asyncio
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from cubirds import Game, bots
from cubirds.server import computer

VIEW = Game.new(2, seed=7).view(0)


@pytest.fixture
def with_bot(monkeypatch):
    """Run a coroutine on a Computer whose stronger levels all choose by this function."""
    real = bots.make
    monkeypatch.setattr(computer, "warm_up", lambda before_loading: None)
    monkeypatch.setattr(computer, "is_ready", lambda level: True)

    def run(choose, work):
        def make(level, seconds=None):
            return real(level) if level == "easy" else SimpleNamespace(choose=lambda view: choose(view, seconds))

        monkeypatch.setattr(bots, "make", make)
        with closing(computer.Computer()) as made:
            return asyncio.run(work(made))

    return run


@pytest.mark.parametrize("choose", [lambda view, seconds: 1 / 0, lambda view, seconds: "draw"])
def test_a_simpler_bot_moves_for_one_that_fails(with_bot, choose, caplog):
    assert with_bot(choose, lambda made: made.choose("hard", VIEW)) in VIEW.legal_moves()
    assert "easy moves for it" in caplog.text


def test_searches_hold_up_no_other_table_and_think_less_under_overload(with_bot):
    other_table_has_moved, limits = threading.Event(), []

    def search(view, seconds):
        assert other_table_has_moved.wait(60)
        limits.append(seconds)
        return view.legal[0]

    async def work(made):
        searches = [asyncio.create_task(made.choose("expert", VIEW)) for _ in range(1000)]
        await asyncio.sleep(0)
        await made.choose("easy", VIEW)
        other_table_has_moved.set()
        await asyncio.gather(*searches)

    with_bot(search, work)
    assert len(limits) == 1000
    assert min(limits) < 0.1


def test_expert_keeps_to_the_clock_on_an_idle_server_too(with_bot):
    limits = []

    def search(view, seconds):
        limits.append(seconds)
        return view.legal[0]

    with_bot(search, lambda made: made.choose("expert", VIEW))
    assert limits == [0.25]


def test_the_engine_is_loaded_at_once_for_a_bot_that_is_to_move(monkeypatch):
    loaded = []
    monkeypatch.setattr(computer, "_HEAD_START_SECONDS", 60)
    monkeypatch.setattr(computer, "warm_up", lambda before_loading: loaded.append(before_loading()))
    monkeypatch.setattr(computer, "is_ready", lambda level: level == "easy" or bool(loaded))
    with closing(computer.Computer()) as made:
        asyncio.run(made.choose("easy", VIEW))
        assert loaded == []
        assert asyncio.run(made.is_warm("hard"))
    assert loaded == [True], "it waited out the head start"
