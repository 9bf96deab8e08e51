"""Events and secret doors on screen."""
