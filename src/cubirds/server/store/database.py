"""Opening the SQLite file: check it without touching it, claim it, then migrate it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from cubirds.cards.errors import CuBirdsError
from cubirds.server.store.schema import metadata

# Checking every page of a larger file would make start-up slower with every game played.
_LARGEST_FULL_CHECK = 128 * 2**20


@contextmanager
def open_database(path: Path) -> Iterator[Engine]:
    """One connection, for one thread at a time. Raises CuBirdsError, with one clear line, if the file will not do."""
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    with ExitStack() as stack:
        try:
            path = path.expanduser().resolve()
            _check_writable(path)
            _check_contents(path, ScriptDirectory.from_config(config))
            stack.enter_context(_claim(path))
            engine = _engine(path)
            stack.callback(engine.dispose)
            with engine.begin() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except OSError as error:
            raise CuBirdsError(f"cannot write the database {path}: {error.strerror or error}") from None
        except (sqlite3.Error, DBAPIError) as error:
            raise CuBirdsError(f"cannot open the database {path}: {getattr(error, 'orig', error)}") from None
        yield engine


def _check_writable(path: Path) -> None:
    if path.is_dir():
        raise CuBirdsError(f"the database must be a file, and {path} is a folder")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CuBirdsError(f"cannot make the folder {path.parent} for the database: {error.strerror}") from None
    if not os.access(path.parent, os.W_OK):
        raise CuBirdsError(f"cannot write in the folder {path.parent}; choose another place with --database")
    if path.exists() and not os.access(path, os.W_OK):
        raise CuBirdsError(f"cannot write the database {path}: it is read-only")


def _check_contents(path: Path, migrations: ScriptDirectory) -> None:
    if not path.exists() or not path.stat().st_size:
        return
    damaged = f"the database {path} is damaged, and was left as it is"
    # With no journal beside it, `immutable` reads the file without making one.
    journal = any(Path(f"{path}-{suffix}").exists() for suffix in ("wal", "journal"))
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro&immutable={int(not journal)}", uri=True)) as database:
            names = {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            if not names:
                return
            small = path.stat().st_size <= _LARGEST_FULL_CHECK
            if small and database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise CuBirdsError(f"{damaged}: it fails SQLite's own check")
            stamped = "alembic_version" in names
            row = database.execute("SELECT version_num FROM alembic_version").fetchone() if stamped else None
    except sqlite3.DatabaseError as error:
        raise CuBirdsError(f"{damaged}: {error}") from None
    if row is None or not {"tables", "entries", "players"} & names:
        raise CuBirdsError(f"{path} is not a CuBirds database, and was left as it is")
    if row[0] not in {script.revision for script in migrations.walk_revisions()}:
        raise CuBirdsError(f"the database {path} is from a newer release of CuBirds; upgrade to open it")
    if row[0] == migrations.get_current_head() and (missing := metadata.tables.keys() - names):
        raise CuBirdsError(f"{damaged}: it has no table '{min(missing)}'")


def _claim(path: Path) -> closing[sqlite3.Connection]:
    """A second server would not hear of this one's moves. SQLite's lock is portable, and dies with its process."""
    lock = sqlite3.connect(f"{path}-lock", timeout=2, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise CuBirdsError(f"another server is using the database {path}; choose one with --database") from None
        raise
    return closing(lock)


def _engine(path: Path) -> Engine:
    # The file holds the seeds of running games, so it is for its owner's eyes.
    if not path.exists():
        path.touch(mode=0o600)
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        poolclass=StaticPool,
        connect_args={"check_same_thread": False, "isolation_level": None},
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        # Anything less than FULL can lose an acknowledged move in a power cut.
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
