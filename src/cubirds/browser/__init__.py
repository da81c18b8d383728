"""Internal: hosting tables inside one browser, where this package runs in a Web Worker. Start with `host.py`."""
