"""PostgreSQL, which several processes can share. A bot on SQLite never imports this."""
