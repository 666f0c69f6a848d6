"""Whether a word answers a task: lists and facts accept, and what is not known is left to a vote.

Start at chain.py, which has the rules in order. tasks/ works out what a task asks for, deck/ reads
the lists, and validator.py puts requests through the chain.
"""
