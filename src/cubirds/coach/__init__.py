"""Internal: the engine as a coach. It judges moves, and says why."""
