"""Internal: the server. Its public surface is the routes that `docs/programming` lists."""
