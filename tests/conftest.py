import signal

from hypothesis import settings

# A run started in the background ignores SIGINT, and so would every command that a test sends Ctrl-C to.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
