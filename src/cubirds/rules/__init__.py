"""Internal: the rules. Start at `setup.py` and `turn.py`."""
