"""The lobby, rated games, and a player's identity."""

import re
import secrets

from playwright.sync_api import expect

from tests.commands import cubirds
from tests.server.test_hosting import nginx
from tests.servers import Server
from tests.web.browsers import PHONE
from tests.web.study_tour import POSITION
from tests.web.test_friends import MARKUP, open_table


def named(visit, name, path="lobby", **options):
    visitor = visit(path, **options)
    visitor.page.get_by_label("Your name").fill(name)
    return visitor


def test_a_public_table_is_listed_live_and_a_private_one_is_not(visit, server):
    guest, host = visit("lobby", PHONE), named(visit, MARKUP[-12:])
    private, _ = server.create()
    host.press("Set up a public table", "Create the table")
    line = guest(f"[data-table='{host.table()}']")
    expect(line).to_contain_text(MARKUP[-12:])
    expect(guest(f"[data-table='{private}']")).to_have_count(0)
    guest.press(line.get_by_role("button", name="Join"))
    expect(host(".board")).to_be_visible()
    watcher = visit("lobby")
    watcher.press(watcher(f"[data-status=playing] [data-table='{host.table()}'] a"))
    watcher.sees("You are watching.")


def test_play_now_pairs_people_for_a_rated_game_that_reaches_the_leaderboard(visit):
    winner, loser = named(visit, "Rated North"), named(visit, "Rated East")
    for player in (winner, loser):
        player.press(player.page.get_by_label("Rated"), "Play now")
        player.table()
    assert winner.table() == loser.table()
    expect(loser(".board")).to_be_visible()
    expect(loser.button("Hint")).to_have_count(0)
    loser.follow(POSITION)
    loser.sees("while you are in a rated game", ".caution")
    loser.page.go_back()
    loser.press("Menu", "Resign", "Resign")
    loser.sees(re.compile(r"Rating: \d+ \(−\d+\)"), "dialog")
    winner.sees(re.compile(r"Rating: \d+ \(\+\d+\)"), "dialog")

    winner.follow("lobby")
    winner.sees("Rated North (you)", ".leaders .me")
    winner.sees("ratings rest on trust")
    winner.press("My profile")
    winner.sees(re.compile(r"Rated East.*Rating \+\d+You win!"), ".games")
    winner.press(winner(".games a"))
    winner.sees("Rated North (you)", ".mine")


def test_anybody_can_stop_waiting_and_a_closed_room_says_so(visit):
    host, first, second = players = [visit("lobby") for _ in range(3)]
    for player in players:
        player.press(player("input[value='4']"), "Play now")
        table = player.table()
    host.sees("3 of 4 seats taken")
    first.press("Stop waiting")
    first.sees("Lobby", "h1")
    host.sees("2 of 4 seats taken")
    host.press("Close the table", "Close the table")
    host.sees("Lobby", "h1")
    second.sees("This table has been closed", "h1")
    expect(first(f"[data-table='{table}']")).to_have_count(0)


def test_the_identity_link_asks_first_and_carries_games_and_seats(visit):
    laptop = named(visit, "North", "me")
    laptop.press("Save", "Use on another device")
    link = laptop.page.get_by_label("Private link").input_value()
    path, secret = link.removeprefix(f"{laptop.root}/"), link.split("#")[1]
    laptop.follow("")
    laptop.press("Set up a table", "Create the table")
    guest = visit(f"t/{laptop.table()}")
    guest.press("Take a seat")
    expect(laptop(".hand")).to_be_visible()

    phone, addresses = visit("", PHONE), []
    phone.page.on("request", lambda request: addresses.append(request.url))
    phone.go(path).sees("This link belongs to: North", "dialog")
    assert phone.page.url == f"{phone.root}/me"
    phone.press("Cancel")
    phone.go("me")
    expect(phone.page.get_by_label("Your name")).to_have_value("")
    phone.go(path).press("Use this identity")
    phone.press(phone(".games a"))
    phone.sees("North (you)", ".mine")
    assert phone.hand() == laptop.hand() != guest.hand()
    assert not any(secret in address for address in addresses)


def test_erasing_takes_a_name_and_its_chat_off_an_open_table_and_other_devices(visit, server):
    table, path = open_table(server, 3)
    watcher, talker = visit(path), named(visit, "西家", f"t/{table}")
    talker.press("Take a seat")
    talker.page.get_by_label("Message").fill("Soon forgotten")
    talker.press("Send")
    watcher.sees("西家 Soon forgotten", ".feed")
    other_device = visit("lobby", storage_state=talker.context.storage_state())
    expect(other_device.page.get_by_label("Your name")).to_have_value("西家")
    talker.follow("me")
    talker.press("Erase my name and chat", "Erase")
    expect(watcher(".feed li")).to_have_text(["2Player 2 (erased)"])
    expect(watcher("main")).not_to_contain_text("西家")
    # Or its next table would bring the name back.
    expect(other_device.go("lobby").page.get_by_label("Your name")).to_have_value("")


def test_history_goes_back_beyond_its_first_page(visit, server):
    secret = secrets.token_urlsafe(20)
    for _ in range(52):
        made = server.as_player(secret, "POST", "/tables", seats=["human", "bot:easy"]).json()
        server.call("POST", made["table"], "/resign", made["token"])
    visitor = visit("me", script=f"localStorage['cubirds.player'] = '\"{secret}\"'")
    expect(visitor(".games a")).to_have_count(50)
    visitor.press("Older games")
    expect(visitor(".games a")).to_have_count(52)
    expect(visitor.button("Older games")).to_have_count(0)


def test_the_page_works_under_a_sub_path_behind_nginx_and_the_lobby_outlives_a_restart(visit, tmp_path):
    prefix = "/games/cubirds"
    with Server(tmp_path, arguments=["--proxy", "127.0.0.1"]) as server, nginx(tmp_path, server, f"{prefix}/") as site:
        visitor = visit("lobby", root=f"https://{site[0]}{prefix}", ignore_https_errors=True)
        visitor.sees("Nobody is waiting")
        server.stop()
        visitor.sees("No connection")
        host = {"seats": ["human"] * 2, "name": "North", "options": {"public": True}}
        server.start().http.post("/api/tables", json=host)
        with visitor.page.expect_websocket(lambda socket: f"{prefix}/api/tables/" in socket.url):
            visitor.press("Join")
        visitor.press("Menu", "Resign", "Resign")
        expect(visitor("dialog.ending")).to_be_visible()
        visitor.press("Replay")
        visitor.page.reload()
        visitor.sees("North wins!", ".prompt")

        newest = re.search(r"[0-9a-f]{8,}", cubirds("players", "--database", server.database).stdout)[0]
        assert cubirds("block", newest, "--database", server.database).returncode == 0
        visitor.follow("lobby")
        visitor.press("Play now")
        visitor.sees("has blocked you", ".toast")
