"""The rules of play: a state and an action give events. No clock, database, HTTP or word logic.

Start at `engine.act`, which hands each action to `lobby`, `rounds`, `reading` or `votes`. Those
check it and emit events through a `Move`. A game is its log: `replay` alone turns events into
`state`, and `views` and `log` alone decide who may see what.
"""
