"""The Guild campaign: life between expeditions, each of which is a Delve."""
