"""Pictures of every screen and dialog, and what a machine can see wrong in them."""
