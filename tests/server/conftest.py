import pytest

from tests.servers import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that need not restart it. It must have nothing to complain of."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert running.errors == ""


@pytest.fixture
def own_server(tmp_path):
    """A server that is not started yet, so that tables can be planted."""
    server = Server(tmp_path)
    yield server
    server.stop()
    assert "Traceback" not in server.errors
