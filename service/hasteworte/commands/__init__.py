"""The command line, a module for each command. Start at main.py, which names them."""
