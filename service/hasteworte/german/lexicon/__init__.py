"""What is known about single words: the compiled files of models/, and the written tables of
data/lexicon that are laid over them.

Start reading at `lexicon.py`, which answers every question, and `entry.py`, which is the answer.
`tables.py` reads the tables, `overlay.py` checks them against the compiled files, and `records.py`
is the format of those.
"""
