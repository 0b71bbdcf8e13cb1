"""The tables as they are now. Any change here needs a migration."""

from sqlalchemy import Column, Float, ForeignKey, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("updated", Float, nullable=False, index=True),
    Column("state", LargeBinary, nullable=False),
)

hands = Table(
    "hands",
    metadata,
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("id", Integer, primary_key=True),
    # Null until the hand has ended. Until then `record` holds only its start, and `moves` holds the rest.
    Column("result", LargeBinary),
    Column("record", LargeBinary, nullable=False),
)

moves = Table(
    "moves",
    metadata,
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("step", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)
