"""Understands a task or a handicap that someone typed. Start at understanding.py."""
