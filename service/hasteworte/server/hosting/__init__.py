"""Runs games and keeps books: gives the pure engine a clock, a judge, a database and listeners.

Start at `games`, which has a method for each route. Each goes through `moves.Moves.make`, which
loads the game, plays and stores, and `live` then tells the listeners. `host` puts these together
and moves on the games whose time is up; `library` keeps the books of rulings.
"""
