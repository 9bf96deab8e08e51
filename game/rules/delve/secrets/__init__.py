"""The secret doors layer."""
