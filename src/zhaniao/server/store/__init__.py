"""The store of a server: one SQLite file, its migrations and its backups."""
