"""The Guild campaign in the window."""
