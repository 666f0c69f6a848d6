"""Listings for whoever maintains the lexicon. Nothing at run time imports this package."""
