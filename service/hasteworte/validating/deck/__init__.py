"""Reads the deck's files: tasks, categories, cards, handicaps. Judges nothing. Start at deck.py."""
