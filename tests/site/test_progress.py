"""Progress with no server."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from cubirds import bots
from cubirds.browser.kept import PLAYER
from cubirds.tables.commands import AsSeat, ComputerMove, Play, Resign
from cubirds.tables.entries import Created
from cubirds.tables.options import Options
from tests.devices import Tab
from tests.web.browsers import PHONE
from tests.web.learning import ZONE, fail_a_mistake_and_mend_it


def lost_on_a_device():
    """The table, the game and the export of a device whose player made some random moves and gave up."""
    tab, players = Tab(), [bots.make("random", seed=1), bots.make("easy", seed=1)]
    ticket = asyncio.run(tab.host._create(Created("3", Options(bot_seconds=0), [{}, {"bot": "easy"}], PLAYER), {}))

    def perform(command):
        return asyncio.run(tab.host.tables.perform(ticket["table"], command))

    table = asyncio.run(tab.host.tables.read(ticket["table"])).table
    while table.turns < 10:
        move = players[table.game.to_move].choose(table.game.view(table.game.to_move))
        mine = AsSeat(ticket["token"], Play(str(move), table.version))
        table = perform(ComputerMove(move, table.revision) if table.computer else mine)
    return table.id, perform(AsSeat(ticket["token"], Resign())).game, tab.shelves.export()


def test_a_mistake_that_was_failed_in_the_review_waits_until_it_is_solved(visit):
    # The host needs an event loop, and Playwright has this thread's.
    with ThreadPoolExecutor(1) as thread:
        table, game, export = thread.submit(lost_on_a_device).result()
    visitor = visit("me/", PHONE, **ZONE)
    visitor.press("Back up")
    visitor("dialog [type=file]").set_input_files({"name": "games.json", "mimeType": "text/plain", "buffer": export})
    visitor(".games a").wait_for(state="attached")
    visitor.follow(f"t/?id={table}")
    fail_a_mistake_and_mend_it(visitor, game)
