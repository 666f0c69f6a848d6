"""Understands a task or a handicap that someone typed. Start at reader.py."""
