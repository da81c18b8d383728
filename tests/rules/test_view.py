import gc
import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cubirds import Game, IllegalMoveError, InvalidPositionError, View
from cubirds.cards.position import Position
from cubirds.rules.game import memory_of
from tests.games import position, random_game

games = given(st.integers(2, 5), st.integers(0, 10**6))
few = settings(max_examples=12)


def without_log(view):
    return view.to_dict() | {"log": None}


@few
@games
def test_dealing_the_unseen_cards_afresh_changes_no_view_and_no_preview(players, seed):
    for step, game in enumerate(random_game(players, seed)):
        seat = [*range(players), None][step % (players + 1)]
        view = game.view(seat)
        other = Game.from_position(view.guess(seed=step).position())
        assert without_log(other.view(seat)) == without_log(view)
        assert other.position()["seed"] != game.position()["seed"]
        for move in view.legal_moves()[:4]:
            assert other.view(seat).preview(move) == view.preview(move)


@few
@games
def test_a_log_tells_nothing_of_cards_that_the_seat_does_not_see(players, seed):
    for step, game in enumerate(random_game(players, seed)):
        seat = [*range(players), None][step % (players + 1)]
        move = game.legal_moves()[-1 if step % 3 else 0] if game.legal_moves() else None
        # These moves show no hidden card, but a deal or a draw shows the seat its own new ones.
        if move and move.kind in ("draw", "pass"):
            one, two = (game.view(seat).guess(seed=guess).play(move).view(seat).log for guess in (1, 2))
            for event, other in zip(one, two, strict=True):
                own_cards = seat is not None and (event["type"] == "deal" or event["seat"] == seat)
                assert event | {"cards": None} == other | {"cards": None} if own_cards else event == other


def test_a_forced_and_a_chosen_pass_are_logged_alike():
    forced, chosen = (
        Game.from_position(position(hands=[hand, "RR"], phase="flock")).play("pass") for hand in ("FO", "FF")
    )
    assert forced.view(1).to_dict() == chosen.view(1).to_dict()


def test_a_view_holds_no_reference_to_the_truth():
    game = Game.new(2, seed="top-secret").play(Game.new(2, seed="top-secret").legal_moves()[0])
    reached, waiting = [], [game.view(0)]
    while waiting:
        reached.append(waiting.pop())
        waiting += [each for each in gc.get_referents(reached[-1]) if not isinstance(each, type)]
    assert game.position()["hands"][0] in reached
    assert not [each for each in reached if isinstance(each, Game | Position)]
    assert not {game.position()["hands"][1], game.position()["draw"], "top-secret"} & set(map(str, reached))


@few
@games
def test_a_preview_is_what_then_happens(players, seed):
    for game in random_game(players, seed):
        view = game.view(game.to_move)
        for move in view.legal_moves()[:: 5 if game.phase == "lay" else 1]:
            preview, after = view.preview(move), game.play(move)
            if after.phase == "flock" and not after.view(game.to_move).hand:
                after = after.play("pass")
            events = {event["type"]: event for event in after.view(None).to_dict(len(view.log))["log"]}
            assert preview.taken == events.get("lay", {}).get("taken", "")
            assert preview.refills == (after.phase == "refill")
            assert preview.drawn == events.get("draw", {}).get("count", 0)
            assert len(preview.kept) == events.get("flock", {}).get("kept", 0)
            assert preview.ends_round == ("round_end" in events)
            assert (preview.winners, preview.reason) == (after.winners, events.get("over", {}).get("reason"))


def test_the_last_lay_is_seen_to_end_the_round_when_the_piles_are_empty():
    view = Game.from_position(position(hands=["F", "R"], rest="last hand")).view(0)
    assert view.preview("lay F 2 left").ends_round
    assert not view.preview("lay F 1 left").ends_round


def test_only_the_seat_to_move_gets_legal_moves_and_previews():
    game = Game.new(2, seed=7)
    for seat in (1, None):
        assert game.view(seat).legal == ()
        with pytest.raises(IllegalMoveError, match="seat 0 is to move"):
            game.view(seat).preview("lay T 1 left")


@few
@games
def test_the_true_cards_always_fit_what_a_player_remembers(players, seed):
    for game in random_game(players, seed):
        truth, memory = game.position(), memory_of(game.view(0))
        assert Counter(memory.discarded) <= Counter(truth["discard"])
        for seat in range(1, players):
            cards = list((Counter(truth["hands"][seat]) - Counter(truth["known"][seat])).elements())
            # The limits are nested, so filling the tightest place first finds a fit if there is one.
            for ruled_out in sorted(memory.hidden[seat], key=len, reverse=True):
                fitting = [card for card in cards if card not in ruled_out]
                cards.remove(fitting[0])
            assert not cards


def test_a_guess_gives_nobody_a_species_that_they_have_just_laid():
    game = Game.new(2, seed=7).play("lay W 4 left").play("pass").play("pass")
    assert not any("W" in game.view(1).guess(seed=seed).position()["hands"][0] for seed in range(50))
    drew = Game.new(2, seed=7).play("lay W 4 left").play("draw").play("pass")
    assert {drew.view(1).guess(seed=seed).position()["hands"][0].count("W") for seed in range(200)} == {0, 1, 2}


def test_a_guess_leaves_the_players_own_discarded_hand_in_the_discard_pile():
    game = Game.from_position(position(hands=["", "FFFFF"], phase="flock")).play("pass")
    assert {game.view(1).guess(seed=seed).position()["discard"] for seed in range(20)} == {"FFFFF"}
    assert {game.view(0).guess(seed=seed).position()["discard"] for seed in range(20)} != {"FFFFF"}


def test_a_guess_repeats_with_its_seed_and_varies_without():
    view = Game.new(3, seed=1).view(1)
    assert view.guess(seed=3) == view.guess(seed=3) != view.guess(seed=4)
    assert view.guess() != view.guess()


@few
@games
def test_a_view_survives_json(players, seed):
    for game in list(random_game(players, seed))[::17]:
        view = game.view(game.to_move)
        values = json.loads(json.dumps(view.to_dict()))
        assert View.from_dict(values).to_dict() == values
        assert View.from_dict(values).guess(seed=1) == view.guess(seed=1)
        assert View.from_dict(view.to_dict(since=3)).to_dict() == view.to_dict(since=3)
        del values["log"], values["legal"]
        assert View.from_dict(values).legal == view.legal


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hand": "O" * 10, "hand_sizes": [10, 6]}, "11 owls"),
        ({"hand": "O"}, "size"),
        ({"seat": None}, "size"),
        ({"draw_count": 79}, "109 in place of 110"),
        ({"known": ["F", ""]}, "known cards of seat 0"),
        ({"known": ["", "R" * 9]}, "more known cards"),
        ({"discard_known": "R"}, "discard_known"),
        ({"log": [3]}, "log event"),
        ({"log": [{"n": 0, "type": "lay", "species": []}]}, "species"),
    ],
)
def test_an_impossible_view_is_refused_with_its_cause(change, cause):
    with pytest.raises(InvalidPositionError, match=cause):
        View.from_dict(Game.new(2, seed=7).view(0).to_dict() | change)
