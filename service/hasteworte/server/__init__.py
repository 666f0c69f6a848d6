"""The service around the rules and the game."""
