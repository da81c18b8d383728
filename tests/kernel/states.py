"""Packed games as records, whose fields a test can read."""

from cubirds.cards.species import ORDER
from cubirds.kernel.packing import pack_position, pack_view
from cubirds.kernel.state import states_from


def unpack(cards):
    return "".join([letter * number for letter, number in zip(ORDER, int(cards).to_bytes(8, "little"), strict=True)])


def packed(position, hidden):
    return states_from(pack_position(position, hidden))[0]


def state_of(view, position=None):
    return states_from(pack_view(view, position))[0]
