"""The commands of the command line; cli.py names them."""
