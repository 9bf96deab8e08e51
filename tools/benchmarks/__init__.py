"""The groups of rows that tools/bench.py runs."""
