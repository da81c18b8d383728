"""Internal: positions and records, to and from plain values."""
