"""A player's progress, as pure functions of one stored value. Each host changes that value in one transaction."""
