"""A real PostgreSQL of the tests' own, on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psutil
import psycopg
import pytest
from sqlalchemy import select

from cubirds.server.store.database import open_database
from cubirds.server.store.schema import metadata


def program(name):
    """A program that some tests need. In CI its absence is a failure."""
    folders = [os.environ["PATH"], "/usr/sbin", *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1])]
    found = shutil.which(name, path=os.pathsep.join(folders))
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def dump(location):
    """All that a database holds, as text."""
    with open_database(location, alone=False) as engine, engine.begin() as connection:
        return repr([connection.execute(select(table)).all() for table in metadata.sorted_tables])


class Postgres:
    def __enter__(self):
        self._pg_ctl = program("pg_ctl")
        # It refuses to run as root, and another user cannot enter pytest's folders.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self._folder = tempfile.mkdtemp()
        if self._user:
            shutil.chown(self._folder, self._user)
        self._port, self._numbers = free_port(), itertools.count()
        self._control("initdb", "-o", "--username=cubirds --auth=trust --encoding=UTF8 --locale=C --no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        settings = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._control("start", "-l", "log", "-o", settings)

    def crash(self):
        self._control("stop", "-m", "immediate")

    @contextmanager
    def frozen(self):
        """It keeps its connections open and answers nothing, as when its machine stalls."""
        main = psutil.Process(int(Path(self._folder, "data", "postmaster.pid").read_text().split()[0]))
        main.suspend()
        processes = [main, *main.children()]
        for process in processes:
            process.suspend()
        try:
            yield
        finally:
            for process in processes:
                process.resume()

    def new_database(self):
        name, server = f"games_{next(self._numbers)}", f"postgresql://cubirds@127.0.0.1:{self._port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _control(self, *arguments):
        command = [self._pg_ctl, "-D", "data", "--silent", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)
