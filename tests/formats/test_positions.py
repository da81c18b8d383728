import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cubirds import Game, InvalidPositionError, View

anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("FOTDPMWRx", max_size=12),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["n", "type", "count"]), inner),
    max_leaves=6,
)


@pytest.mark.parametrize("kind", ["position", "view"])
@settings(max_examples=300)
@given(data=st.data())
def test_a_position_or_view_with_any_value_in_any_field_is_playable_or_refused(kind, data):
    game = Game.new(3, seed=1)
    values = game.position() if kind == "position" else game.view(0).to_dict()
    values[data.draw(st.sampled_from(sorted(values)))] = data.draw(anything)
    try:
        read = Game.from_position(values) if kind == "position" else View.from_dict(values).guess(seed=1)
    except InvalidPositionError:
        return
    after = read.play(read.legal_moves()[0]).position()
    assert Game.from_position(after).position() == after
