"""How the compiled files and the written tables are stored and read."""
