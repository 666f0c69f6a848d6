"""The deck's files: tasks, categories, cards and handicaps. Judges nothing."""
