"""A rating's mu follows from the number that people see, so that number carries over unchanged.

Tables have new kinds of entry from here on. This revision also makes an earlier release refuse the database whole,
where it would otherwise call single tables damaged.
"""

from alembic import op

revision = "cubirds_2"
down_revision = "cubirds_1"


def upgrade() -> None:
    op.execute("UPDATE players SET mu = rating / 40.0 WHERE rating IS NOT NULL")
