"""Several processes on one PostgreSQL database. A bot on SQLite never imports this."""
