"""Internal: making puzzles from self-play."""
