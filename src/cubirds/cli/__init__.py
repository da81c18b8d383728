"""Internal: the commands, a file each. Their public surface is `docs/commands.md`."""
