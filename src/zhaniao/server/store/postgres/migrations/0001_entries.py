"""The entries, as SQLite has them, and the owner of each table."""

from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.execute("""
        CREATE TABLE entries (
            collection text COLLATE "C", grp text COLLATE "C", key text COLLATE "C",
            saved double precision NOT NULL, value bytea NOT NULL, checksum bigint NOT NULL,
            PRIMARY KEY (collection, grp, key)
        )
    """)
    op.execute("""
        CREATE TABLE owners (
            code text COLLATE "C" PRIMARY KEY, epoch bigserial UNIQUE, release integer[] NOT NULL
        )
    """)
    op.execute("""
        CREATE FUNCTION require_owner(owns boolean) RETURNS void LANGUAGE plpgsql AS $$
        BEGIN
            IF NOT owns THEN
                RAISE object_not_in_prerequisite_state USING MESSAGE = 'The table has passed to another server.';
            END IF;
        END $$
    """)
