"""The rules once more, packed and compiled. `simulate` is public, and the rest is internal."""

from cubirds.kernel.simulation import Simulation, simulate

__all__ = ["Simulation", "simulate"]
