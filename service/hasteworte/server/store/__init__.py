"""Games and books in SQLite or PostgreSQL. Knows rows, not rules.

Start reading at tables.py for what is stored, and at database.py for how to get a connection. Most
other modules are queries, each taking a connection; backups.py copies the whole. A change to a
table needs one in migrations/.
"""
