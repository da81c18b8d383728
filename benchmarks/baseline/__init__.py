"""A simple two-player network, which the levels are measured against. docs/engine.md has the commands."""
