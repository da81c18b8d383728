"""The tips of "How to play well" rest on the findings, and the engine agrees with their answers."""

import ast
import re
from pathlib import Path

import pytest

from cubirds import View
from cubirds.coach.judge import VERDICTS
from cubirds.engine import analyse

ROOT = Path(__file__).resolve().parent.parent.parent
SOURCE = (ROOT / "src/cubirds/web/progress/tip-positions.js").read_text("utf-8").split("TIPS = ")[1]
TIPS = ast.literal_eval(re.sub(r"(\w+):", r'"\1":', SOURCE).replace("null", "None").rstrip(";\n"))

each_tip = pytest.mark.parametrize("tip", TIPS, ids=lambda tip: tip["name"])


@each_tip
def test_a_tip_gives_the_figure_that_was_measured(tip):
    assert f"\n| {tip['finding']} | {tip['figure']:.1f} ± " in (ROOT / "docs/findings.md").read_text("utf-8")


@each_tip
def test_the_answers_are_the_moves_that_a_review_would_not_blame(tip):
    ranked = analyse(View.from_dict(tip["view"]))
    assert tip["answers"] == [str(move) for move, chance in ranked if ranked[0][1] - chance < VERDICTS[-1][1]]
