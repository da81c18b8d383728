"""Internal: species, sets of cards, the shuffle, moves and errors."""
