"""The HTTP routes: thin wrappers around the rules."""
