"""The store of several servers: one PostgreSQL database. It needs the `postgres` extra."""

from importlib.util import find_spec

from zhaniao.errors import InputError

if find_spec("psycopg") is None:
    raise InputError("host.database.needs_extra")
