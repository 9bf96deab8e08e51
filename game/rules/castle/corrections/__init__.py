"""Putting the Castle right by hand. `edits` are the corrections; the rest serves them."""
