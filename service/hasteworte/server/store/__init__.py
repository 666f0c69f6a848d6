"""Games and books in SQLite or PostgreSQL. Knows rows, not rules.

Start reading at tables.py for what is stored, and at database.py for how to get a connection. The
other modules are queries, each taking a connection. A change to a table needs one in migrations/.
"""
