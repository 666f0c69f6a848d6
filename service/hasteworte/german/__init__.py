"""Text to spelling, lemma, parts and stems. Knows nothing of the game.

Start at analyser.py, which makes an Answer of a text. words.py gives each word its parses: from
lexicon/ if it is known, and else by guess.py (a new compound) or speller.py (a misspelling).
slips.py says what a misspelling costs, and familiarity.py how surely a known word was meant.
"""
