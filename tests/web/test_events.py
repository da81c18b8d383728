"""A club's evening, with everybody on a phone."""

import csv
import re

from playwright.sync_api import expect

from tests.servers import Server
from tests.web.browsers import DESKTOP, HOME_NETWORK_NAME, PHONE
from tests.web.visitor import play

NAMES = ("North", "East", "西家", "=South", "<b>Owl</b>", "Sleepy")
LATE = "Latecomer"


def check_in(visitor, name):
    visitor("[autocomplete=nickname]").fill(name)
    visitor.press("Check in")
    visitor.sees(f"You are checked in, {name}")
    return visitor


def seat_round(organiser, number, players):
    """Returns the names at each table, once the phone of each of these players has gone to its own."""
    organiser.press(f"Seat round {number}")
    organiser.sees(f"Round {number} of 3")
    tables = [line.locator(".opponents-list p > span").all_inner_texts() for line in organiser(".pairings li").all()]
    for names in tables:
        if all(name in players for name in names):
            for name, other in (names, names[::-1]):
                expect(players[name](".board:not([data-phase=over]) .opponents")).to_contain_text(other)
    return tables


def lose(loser, winner):
    play(loser, winner, until=lambda: loser(".board:not([data-events='1'])").count())
    loser.press("Menu", "Resign", "Resign")
    winner.sees("Back to the tournament", "dialog.ending")


def test_three_rounds_for_seven_with_a_latecomer_a_no_show_a_correction_and_a_restart(visit, bundle, tmp_path):
    with Server(tmp_path, page=bundle) as server:
        root = f"http://{HOME_NETWORK_NAME}:{server.port}"
        organiser = visit("", PHONE, root)
        organiser.press("Tournaments")
        organiser("[required]").fill("周五 club night")
        organiser.press(organiser("summary"))
        organiser.page.get_by_label("Thinking time").select_option("0")
        organiser.press("Create the tournament")
        path = re.search(r"e/\w+$", organiser(".invitation input").input_value())[0]
        expect(organiser(".invitation .qr")).to_be_visible()
        players = {name: check_in(visit(path, PHONE, root), name) for name in NAMES}
        sleepy = players.pop("Sleepy")
        sleepy.page.goto("about:blank")
        organiser.sees("6 players are ready")

        tables = seat_round(organiser, 1, players)
        players[LATE] = check_in(visit(path, PHONE, root), LATE)
        played = [names for names in tables if "Sleepy" not in names]
        for loser, winner in played:
            lose(players[loser], players[winner])
        (alone,) = (name for names in tables if "Sleepy" in names for name in names if name != "Sleepy")
        players[alone].sees("Whoever is still missing")
        organiser.sees("Games over: 2 of 3")
        organiser.press("End the round", "End the round")
        organiser.sees("Won by forfeit", ".pairings")
        points = dict.fromkeys([*NAMES, LATE], 0) | {alone: 1} | {winner: 1 for _, winner in played}

        # The organiser's private link works on a laptop, and leaves its address bar.
        organiser.press("Use another device")
        laptop = visit(f"{path}#{organiser('dialog input').input_value().split('#')[1]}", DESKTOP, root)
        organiser.press("Close")
        assert "#" not in laptop.page.url
        after, before = played[0]
        laptop.press(laptop(f"[data-table='{tables.index(played[0]) + 1}'] button"))
        laptop.press(*laptop("dialog .toggle").all(), "Save the result")
        points |= {after: 1, before: 0}
        players[LATE].sees(f"the winner was changed from {before} to {after}", ".corrections")
        laptop.press("Projector view")

        server.kill()
        organiser.sees("No connection")
        server.start()
        for number in (2, 3):
            tables = seat_round(organiser, number, players)
            assert len(tables) == 3
            for name in set(players).difference(*tables):
                players[name].follow(path)
                players[name].sees("You sit this round out")
                points[name] += 1
            for loser, winner in tables:
                lose(players[loser], players[winner])
                points[winner] += 1
            if number == 2:
                # The home page remembers the tournament.
                sleepy.go("").press("周五 club night")
                sleepy.sees("You did not come to your table in time")
                sleepy.press("Check in again")
                players["Sleepy"] = sleepy
                organiser.sees("7 players are ready")

        laptop.sees("Final standings")
        lines = laptop(".event-standings tbody tr").all()
        shown = {line.locator("th span").inner_text(): int(line.locator("td").nth(1).inner_text()) for line in lines}
        assert shown == points
        assert list(shown.values()) == sorted(points.values(), reverse=True)
        with organiser.page.expect_download() as download:
            organiser.press("Save the standings (CSV)")
        with download.value.path().open(encoding="utf-8-sig", newline="") as file:
            assert {"西家", "'=South"} <= {cell for row in csv.reader(file) for cell in row}
        organiser.press(organiser.button("Replay").first)
        expect(organiser(".board")).to_be_visible()
