"""What is known about an answer apart from the lists: places, kinds of things, relevance."""
