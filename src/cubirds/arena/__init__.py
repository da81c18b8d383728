"""Matches between bots, and benchmarks. Internal: `cubirds match` and `cubirds bench` are its public face."""
