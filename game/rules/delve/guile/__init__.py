"""Guile search and the timer: the optional layers of GS-1..19."""
