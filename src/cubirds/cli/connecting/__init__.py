"""A bot at a table on a server: what `cubirds connect` is made of."""
