"""Understanding a task or a handicap that someone typed."""
