"""The host that serves `app/` over HTTP and WebSockets, and keeps its data in SQLite or PostgreSQL."""
