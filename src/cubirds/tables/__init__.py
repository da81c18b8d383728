"""Internal: what a table is and does, with no server in it. Start with `decide.py`.

Everything here is a pure function of a table, a command and the time. Whoever hosts the tables stores their entries,
tells the time, draws the random numbers and makes the computers think.
"""
