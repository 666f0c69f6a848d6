"""The rulebook's rules about words."""
