"""What `soak.py` plays and checks, for each game."""
