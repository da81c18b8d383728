"""The second half of a double tap never presses what the first half brought up."""

import time

import pytest
from playwright.sync_api import expect

from tests.web.browsers import DESKTOP, PHONE
from tests.web.tables import can_win, moment, seat_path


@pytest.fixture(params=[(DESKTOP, 2), (PHONE, 1)], ids=["mouse", "taps that are not counted, as in Safari"])
def sit(request, visit, plant):
    device, second_count = request.param

    def sit_down(**details):
        table, tokens = plant(think_seconds=0, **details)
        north = visit(seat_path(table, tokens[0]), device)
        browser = north.context.new_cdp_session(north.page)

        def double_tap(control, until):
            """The second half waits until the page has changed, and is stamped 150 ms after the first."""
            control.click(trial=True)
            box, now = control.bounding_box(), time.time()
            spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
            for count, stamp in ((1, now), (second_count, now + 0.15)):
                for kind in ("mousePressed", "mouseReleased"):
                    event = {"type": kind, "clickCount": count, "timestamp": stamp}
                    browser.send("Input.dispatchMouseEvent", spot | event)
                if stamp == now:
                    expect(until).to_be_visible()

        north.double_tap = double_tap
        return north

    return sit_down


def test_a_double_tap_on_lay_does_not_also_answer_the_next_question(sit):
    north = sit()
    north.press(north.stack("P"), north.end("2 left"))
    north.double_tap(north("[data-action=lay]"), until=north("[data-action=draw]"))
    north.decide("pass")
    expect(north(".hand .pickable, [data-action=draw]")).to_have_count(0)
    assert len(north.hand()) == 6


def test_a_double_tap_on_the_winning_move_leaves_the_result_showing(sit):
    north = sit(**moment(can_win))
    north.double_tap(north("[data-action=flock]"), until=north("dialog.ending"))
    assert north("dialog.ending").is_visible()
    north.press("Home")
    expect(north(".offer").first).to_be_visible()


def test_a_double_tap_opens_a_dialog_or_closes_it_and_does_no_more(sit):
    north = sit()
    north.double_tap(north.button("Menu"), until=north(".menu"))
    assert north(".menu").is_visible()
    north.double_tap(north.button("Resign"), until=north.button("Play on"))
    assert north.button("Play on").is_visible()

    north.page.evaluate("document.querySelector('.board').addEventListener('click', () => { window.reached = true })")
    north.double_tap(north.button("Play on"), until=north("#page:not(:has(dialog))"))
    assert not north.page.evaluate("window.reached")
