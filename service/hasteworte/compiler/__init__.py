"""Dictionaries to models/. Nothing at run time imports this package."""
