"""All of a position's facts in one flat list, for code that values it from scratch."""

from typing import Any

import numpy as np

from cubirds.engine import layout
from cubirds.engine.layout import OUTLOOK, Outlook
from cubirds.kernel.compiler import inline, inner
from cubirds.kernel.sets import count

PARTS = 12  # The eight species and the four rows.

LISTS = ("context", "steady_context", "species", "steady_species", "runs", "row_facts")
FACTS = [
    ("ends", np.int16, 1 + PARTS),  # Where the facts about the whole table end, and then those of each part.
    ("facts", np.int16, sum(int(np.prod(OUTLOOK[name].shape)) for name in LISTS)),
]


@inner
def list_facts(outlook: Outlook, listed: Any) -> None:
    """Fill a record that has the fields of `FACTS`."""
    facts, opponents = listed.facts, outlook.opponents
    end = _append(facts, 0, outlook.context, layout.CONTEXT)
    end = _append(facts, end, outlook.steady_context, layout.STEADY_CONTEXT + layout.STEADY_CONTEXT_EACH * opponents)
    listed.ends[0] = end
    changing = layout.SPECIES_FACTS + layout.SPECIES_FACTS_EACH * opponents
    steady = layout.STEADY_SPECIES + layout.STEADY_SPECIES_EACH * opponents
    for species in range(8):
        end = _append(facts, end, outlook.species[:, species], changing)
        end = listed.ends[1 + species] = _append(facts, end, outlook.steady_species[:, species], steady)
    for index in range(4):
        for species in range(8):
            if count(outlook.rows[index], species):
                end = _append(facts, end, outlook.runs[index::4, species], 1 + opponents)
        end = listed.ends[9 + index] = _append(facts, end, outlook.row_facts[:, index], 2)


@inline
def _append(facts: Any, end: int, more: Any, number: int) -> int:
    for place in range(number):
        facts[end + place] = more[place]
    return end + number
