"""Whether a word answers a task: lists accept, kinds reject, and the rest is a vote."""
