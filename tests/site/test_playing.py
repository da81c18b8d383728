"""What a player does in the edition with no server."""

from playwright.sync_api import expect

from tests.web.browsers import PHONE
from tests.web.test_game_links import fragment
from tests.web.test_replay import RECORD
from tests.web.visitor import play

NO_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('blocked', 'SecurityError') }"


def wait_for_engine(player):
    expect(player(".engine-progress")).to_have_count(0)
    expect(player(".trouble")).to_have_count(0)


def test_after_one_visit_a_game_against_hard_is_played_and_reviewed_with_no_network(visit, site):
    player = visit("", PHONE)
    wait_for_engine(player)
    player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    # Chromium's own switch does not reach a service worker.
    site.is_down = True
    player.context.set_offline(True)
    player.page.reload()

    player.press(player.page.get_by_label("Hard"), "More options")
    player.page.get_by_label("Computer’s pause").select_option("0.3")
    player.press("Start the game")
    player.sees("Computer (hard)", ".opponents")
    play(player, until=lambda: int(player(".board").get_attribute("data-events")) > 8)
    player.page.reload()
    play(player)
    player.press(player("dialog.ending").get_by_text("Review", exact=True))
    expect(player("dialog .chart .chances")).to_have_count(2)
    assert "/replay/?id=" in player.page.url
