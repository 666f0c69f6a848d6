"""A language model's second opinion on answers that no list knows. Start at adviser.py."""
