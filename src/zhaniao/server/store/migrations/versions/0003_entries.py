"""One table of values by collection, group and key, which a phone's store can hold as well.

Each value gets a checksum.
"""

import sqlalchemy as sa
from alembic import op

from zhaniao.server.store.schema import CHECKSUM

revision = "0003"
down_revision = "0002"

_HANDS = "FROM hands JOIN rooms ON code = room"
_MOVED = (
    "'rooms', code, '', updated, state FROM rooms",
    f"'records', room, printf('%09d', id), updated, record {_HANDS}",
    f"'results', room, printf('%09d', id), updated, result {_HANDS} WHERE result IS NOT NULL",
    "'moves', room, printf('%09d', number), updated, step FROM moves JOIN rooms ON code = room",
    "'books', key, 'keeper', updated, CAST(keeper AS BLOB) FROM books",
    "'books', key, 'revision', updated, CAST(revision AS BLOB) FROM books",
    "'books', key, 'file', updated, book FROM books",
    "'book_saves', key, id, updated, X'' FROM book_saves JOIN books ON key = book_saves.book",
)


def upgrade() -> None:
    op.create_table(
        "entries",
        sa.Column("collection", sa.Text, primary_key=True),
        sa.Column("grp", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("saved", sa.Float, nullable=False),
        sa.Column("value", sa.LargeBinary, nullable=False),
        sa.Column("checksum", sa.Integer, nullable=False),
    )
    for rows in _MOVED:
        op.execute(
            f"WITH moved (collection, grp, key, saved, value) AS (SELECT {rows}) "
            f"INSERT INTO entries SELECT *, {CHECKSUM} FROM moved"
        )
    for table in ("moves", "hands", "rooms", "book_saves", "books"):
        op.drop_table(table)
