"""Which written words a read word strikes, and why.

Start at chain.py, which has the rules in order. They compare answers (phrases.py) word by word
(links.py), and explanations.py words what they found. replies.py puts requests through the chain.
intent.py finds the misspellings and short forms that only the other answer reveals.
"""
