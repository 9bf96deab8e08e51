"""Hints that teach by playing: what they say and when (`lessons`), and how they are shown (`guide`)."""
