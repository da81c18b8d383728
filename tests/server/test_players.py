"""Identities, the lobby, ratings, and what a player or the host can erase."""

import secrets

import pytest
from websockets.exceptions import ConnectionClosed

from cubirds.server.store.database import open_database
from cubirds.server.tables.ratings import Skill, rate
from tests.commands import cubirds, fails
from tests.databases import dump
from tests.servers import receive


def new_players(count):
    return [secrets.token_urlsafe(20) for _ in range(count)]


def seat_all(server, players, **options):
    made = server.as_player(players[0], "POST", "/tables", seats=["human"] * len(players), options=options).json()
    joined = [server.as_player(player, "POST", f"/tables/{made['table']}/join").json() for player in players[1:]]
    return made["table"], [each["token"] for each in (made, *joined)]


def test_only_public_tables_are_listed_and_the_lobby_is_live(server):
    (host,) = new_players(1)
    private, _ = server.create()
    with server.socket(None) as lobby:
        made = server.as_player(host, "POST", "/tables", seats=["human"] * 2, name="North", options={"public": True})
        table, token = made.json()["table"], made.json()["token"]
        for status, step in [("waiting", "/join"), ("playing", "/resign"), (None, None)]:
            listed = None
            while listed is None or listed.get(table, {}).get("status") != status:
                listed = {each["table"]: each for each in receive(lobby, "lobby")["tables"]}
            assert private not in listed
            if step:
                assert listed[table]["seats"][0]["name"] == "North"
                server.call("POST", table, step, token)
    assert table not in server.http.get("/api/lobby").text


def test_play_now_pairs_two_people_and_never_one_with_themselves(server):
    one, other, third = new_players(3)
    first, again, second, last = (
        server.as_player(player, "POST", "/play-now", rated=True).json() for player in (one, one, other, third)
    )
    assert (first["table"], first["seat"]) == (again["table"], again["seat"]) == (second["table"], 0)
    assert last["table"] != first["table"]
    state = server.state(first["table"])
    assert (state["status"], state["options"]["rated"], state["options"]["turn_seconds"]) == ("playing", True, 90)
    assert server.call("DELETE", first["table"], token=first["token"]).json()["code"] == "not_allowed"


def test_nobody_is_sent_to_a_waiting_room_that_its_people_have_left(servers):
    server = servers().start()
    gone, stays, slow = (
        server.as_player(new_players(1)[0], "POST", path, **body).json()
        for path, body in [
            ("/play-now", {"players": 2}),
            ("/play-now", {"players": 3}),
            ("/tables", {"seats": ["human"] * 2, "options": {"public": True, "turn_seconds": 86400}}),
        ]
    )
    server.stop()
    with open_database(server.database) as engine, engine.begin() as connection:
        connection.exec_driver_sql("UPDATE entries SET time = time - 1000")
        connection.exec_driver_sql("UPDATE tables SET updated = updated - 1000")
    with server.start().socket(stays["table"], stays["token"]) as socket:
        receive(socket)
        assert {each["table"] for each in server.http.get("/api/lobby").json()["tables"]} == {
            stays["table"],
            slow["table"],
        }
        paired = [server.as_player(new_players(1)[0], "POST", "/play-now", players=n).json()["table"] for n in (2, 3)]
    assert (paired[0] != gone["table"], paired[1]) == (True, stays["table"])


def test_my_games_put_my_turn_first_and_move_to_my_history(server):
    me, other = new_players(2)
    tables = dict(seat_all(server, [me, other]) for _ in range(4))
    games = server.as_player(me, "GET", "/me/games").json()["games"]
    mine = [server.state(game["table"])["view"]["to_move"] == 0 for game in games]
    assert [game["my_turn"] for game in games] == mine == sorted(mine, reverse=True)
    for table, tokens in tables.items():
        server.call("POST", table, "/resign", tokens[1])
    assert server.as_player(me, "GET", "/me/games").json() == {"games": []}
    history = server.as_player(me, "GET", "/me/history").json()["games"]
    assert [(game["table"], game["rating_change"]) for game in history] == [(table, None) for table in reversed(tables)]
    older = server.as_player(me, "GET", f"/me/history?before={history[1]['updated']}").json()["games"]
    assert older == history[2:]
    assert server.as_player(me, "GET", "/me").json() == {"name": None, "rating": None, "rated_games": 0}


def test_a_rated_game_moves_ratings_once_and_whoever_leaves_loses(server):
    winner, leaver = players = new_players(2)
    table, tokens = seat_all(server, players, rated=True)
    for _ in range(2):
        server.call("POST", table, "/resign", tokens[1])
    won, lost = (server.as_player(player, "GET", "/me").json() for player in players)
    assert (won["rating"], lost["rating"], won["rated_games"]) == (1138, 927, 1)
    assert server.as_player(leaver, "GET", "/me/history").json()["games"][0]["rating_change"] == -73
    board = server.as_player(winner, "GET", "/leaderboard").json()["players"]
    assert [each["rating"] for each in board] == sorted((each["rating"] for each in board), reverse=True)
    assert [each["rating"] for each in board if each["me"]] == [1138]


def test_those_who_share_a_place_are_rated_alike():
    winner, *others, leaver = (skill.rating for skill in rate([Skill()] * 5, [0, 1, 1, 1, 2]))
    assert winner > others[0] == others[1] == others[2] > leaver


def test_a_player_can_erase_their_name_and_chat(server):
    me, _ = players = new_players(2)
    name, words = f"Name {secrets.token_hex(4)}", f"Words {secrets.token_hex(4)}"
    table, tokens = seat_all(server, players)
    server.as_player(me, "PUT", "/me", name=name)
    server.call("POST", table, "/chat", tokens[0], text=words)
    server.call("POST", table, "/chat", tokens[1], text="mine stays")
    assert name in dump(server.database)
    with server.socket(table) as socket:
        receive(socket, "chat")
        server.as_player(me, "DELETE", "/me")
        assert [each.get("text") for each in receive(socket, "chat")["messages"]] == [None, "mine stays"]
    assert server.state(table)["seats"][0]["name"] == "Player 1"
    assert not [text for text in (name, words) if text in dump(server.database)]


def test_the_host_can_block_a_player_and_delete_a_table_while_serving(server):
    pest, _ = players = new_players(2)
    table, tokens = seat_all(server, players)
    server.as_player(pest, "PUT", "/me", name="Pest 100%")
    database = ("--database", server.database)
    (line,) = cubirds("players", "--table", table, "--name", "t 100%", *database).stdout.splitlines()
    cubirds("block", line.split()[0], *database)
    assert server.call("POST", table, "/chat", tokens[0], text="hello").json()["code"] == "blocked"
    assert server.as_player(pest, "POST", "/play-now", players=5).json()["code"] == "blocked"
    with server.socket(table) as socket:
        receive(socket)
        cubirds("delete-table", table, *database)
        with pytest.raises(ConnectionClosed, match="4404"):
            receive(socket)
    assert table not in dump(server.database)
    assert "no table" in fails("delete-table", table, *database)
