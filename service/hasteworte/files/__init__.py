"""Reads the files that people hand in, as they really paste and save them.

Start reading at sheets.py, for players' words; rulings.py reads and writes a book as CSV. Both
take text, which `hasteworte.decoding` makes of bytes. Where a file could mean two things, they
raise an error that names the line instead of guessing.
"""
