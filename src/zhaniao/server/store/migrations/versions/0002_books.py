"""Score books, and the saves that each has taken."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "books",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("keeper", sa.Text, nullable=False),
        sa.Column("updated", sa.Float, nullable=False, index=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("book", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "book_saves",
        sa.Column("book", sa.Text, sa.ForeignKey("books.key", ondelete="CASCADE"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
