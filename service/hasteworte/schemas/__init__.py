"""The models that callers see. Imports pydantic only."""
