"""Runs games and keeps books: the clock, deadlines, tokens and live events."""
