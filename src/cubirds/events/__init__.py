"""What an event does, as pure functions: check-in, Swiss pairing, results and standings. All of it is internal.

An event here is a tournament. As with a table, a command gives entries, and an event is the sum of its entries.
"""
