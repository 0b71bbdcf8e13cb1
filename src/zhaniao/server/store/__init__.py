"""The store of a server: a SQLite file or a PostgreSQL database, with its migrations and its backups."""
