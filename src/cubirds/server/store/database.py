"""Opening the database, of either kind, and migrating it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Engine, inspect

from cubirds.cards.errors import CuBirdsError
from cubirds.server.store.postgres import open_postgres
from cubirds.server.store.schema import metadata
from cubirds.server.store.sqlite import open_sqlite

# Any number will do, as long as every server takes the same one.
_MIGRATION_LOCK = 110


def is_url(location: str | Path) -> bool:
    return "://" in str(location)


@contextmanager
def open_database(location: str | Path, alone: bool = True) -> Iterator[Engine]:
    """A SQLite file or a PostgreSQL URL. `alone` keeps other servers off a file. A fault is a one-line CuBirdsError."""
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)

    def check(name: str, revision: str | None, present: set[str]) -> None:
        if revision is None and not present - {"alembic_version"}:
            return
        if revision is None or not {"tables", "entries", "players"} & present:
            raise CuBirdsError(f"{name} is not a CuBirds database, and was left as it is")
        if revision not in {script.revision for script in scripts.walk_revisions()}:
            raise CuBirdsError(f"the database {name} is from a newer release of CuBirds; upgrade to open it")
        if revision == scripts.get_current_head() and (missing := metadata.tables.keys() - present):
            raise CuBirdsError(f"the database {name} is damaged, and was left as it is: no table '{min(missing)}'")

    def migrate(engine: Engine) -> None:
        with engine.begin() as connection:
            if engine.name == "postgresql":
                # Servers that start together take turns, and all but the first find nothing to do.
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
                revision = MigrationContext.configure(connection).get_current_revision()
                check(repr(engine.url.database), revision, set(inspect(connection).get_table_names()))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    opened = (
        open_postgres(str(location), migrate)
        if is_url(location)
        else open_sqlite(Path(location), alone, check, migrate)
    )
    with opened as engine:
        yield engine
