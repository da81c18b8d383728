"""A simple two-player network, which the levels are measured against. See docs/figures/strength.md."""
