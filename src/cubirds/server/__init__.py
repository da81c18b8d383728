"""Internal: the server. Its public surface is the routes of `docs/http.md`."""
