"""State and action to events. No clock, no database, no HTTP, and no word logic."""
