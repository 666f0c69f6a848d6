"""The HTTP service around the two judgements and the game.

A request enters through api/, which calls the judges itself, and hosting/ for games and books;
only hosting/ uses store/. web/ holds the pages, settings.py what an operator can set.
Start reading at api/app.py, which puts it all together.
"""
