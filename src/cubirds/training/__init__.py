"""Self-play that makes the value network. Internal: `cubirds train` is its public face."""
