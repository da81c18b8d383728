"""Puzzles with no server."""

from tests.puzzles.pack import puzzle
from tests.web.browsers import PHONE
from tests.web.puzzles import answer, number_shown, verdict


def test_a_puzzle_opens_by_its_link_is_judged_and_leads_on_to_a_run_and_a_game(visit):
    visitor = visit("puzzles/#n=1", PHONE)
    answer(visitor, puzzle(1).rival)
    verdict(visitor, "wrong")
    answer(visitor, puzzle(1).answers[0])
    visitor.sees("Your puzzle rating", ".prompt")
    visitor.decide("next")
    assert visitor.page.url.startswith(f"{visitor.root}/puzzles/#run")
    assert number_shown(visitor) != 1
    visitor.press("Show the answer")
    visitor.decide("play-on")
    visitor.page.wait_for_url("**/t/?id=*")
    visitor.page.wait_for_selector(".hint-button")
