"""Internal: writing the edition that needs no server, as a folder of files."""
