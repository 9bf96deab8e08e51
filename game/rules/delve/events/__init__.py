"""The events layer: the power roll, the event deck, and what its cards do."""
