"""Games in a terminal: words, drawing, and the dialogue with a player."""
