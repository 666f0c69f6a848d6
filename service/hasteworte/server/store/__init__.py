"""Games and books in SQLite or PostgreSQL. Knows rows, not rules."""
