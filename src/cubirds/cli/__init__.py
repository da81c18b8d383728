"""Internal: the commands, a file each. Their public surface is `docs/programming/commands.md`."""
