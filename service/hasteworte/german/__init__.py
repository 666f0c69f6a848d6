"""Text to spelling, lemma, parts and stems. Knows nothing of the game."""
