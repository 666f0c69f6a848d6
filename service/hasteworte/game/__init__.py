"""The rules of play: a state and an action give events. No clock, database, HTTP or word logic.

Start at `engine.act`, which hands each action to `seats`, `rounds`, `sheets`, `reading` or `votes`.
Those check it and emit events through a `Move`. A game is its log: `lobby` begins it, `replay`
alone turns its events into `state`, and `views` and `log` alone decide who may see what.
"""
