"""Internal: the game's nouns: species, sets of cards, the shuffle, moves, positions, ids and errors."""
