"""The value network, and search. `analyse` is public, and the rest is internal."""

from cubirds.engine.analysis import analyse

__all__ = ["analyse"]
