"""The server's page when the connection goes."""

import pytest
from playwright.sync_api import expect

from tests.web.browsers import PHONE
from tests.web.tables import seat_path


@pytest.fixture
def north(visit, plant):
    """North, to move with toucans in hand. `moves` gathers the moves that the page sends."""
    table, tokens = plant(seed=7)
    player = visit(seat_path(table, tokens[0]), PHONE)
    player.at, player.tokens, player.moves = table, tokens, []
    player.page.on("request", lambda sent: sent.url.endswith("/moves") and player.moves.append(sent.post_data_json))
    return player


def hold_a_move(north):
    north.context.set_offline(True)
    north.sees("No connection", ".notices")
    north.lay("T", "1 left")
    north.sees("Held: Lay 1 toucan", ".prompt")


def lays(server, north):
    return [event["species"] for event in server.state(north.at)["view"]["log"] if event["type"] == "lay"]


@pytest.mark.parametrize("leaves", [False, True])
def test_a_move_made_with_no_connection_is_held_and_then_sent_once(north, server, leaves):
    version = server.state(north.at)["version"]
    hold_a_move(north)
    expect(north(".pickable, .actions button")).to_have_count(0)
    if leaves:
        north.press("Menu", "Home")
        north.sees("This device has no network", ".games")
        north.page.go_back()
        north.sees("Your last move is held")
        north.page.goto("about:blank")
    north.context.set_offline(False)
    if leaves:
        north.go(f"t/{north.at}")
    north.sees("laid 1 toucan", ".announcements")
    assert north.moves == [{"move": "lay T 1 left", "version": version}]
    assert lays(server, north) == ["T"]
    expect(north(".toast")).to_have_count(0)


def test_a_move_whose_request_or_answer_is_lost_is_played_once(north, server):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    north.page.route("**/moves", lose_the_answer, times=1)
    north.page.route("**/moves", lambda route: route.abort(), times=1)
    north.lay("T", "1 left")
    north.sees("laid 1 toucan", ".announcements")
    expect(north(".prompt")).not_to_contain_text("Held")
    assert len(north.moves) == 2
    assert lays(server, north) == ["T"]
    expect(north(".toast")).to_have_count(0)


def test_a_held_move_is_dropped_if_the_table_has_moved_on(north, server):
    hold_a_move(north)
    server.call("POST", north.at, "/resign", north.tokens[1])
    north.context.set_offline(False)
    north.sees("your held move was not played", ".toast")
    assert north.moves == []
