"""For maintainers: turns dictionaries into the files of models/. Nothing at run time imports it.

Start reading at `steps.py`, which calls the other modules in order. `weights.py` says what each
piece of evidence counts for, and `review/` lists the result for reading.
"""
