"""What the `events` and `secrets` layers share: obstacles, holds, stats and the ways round them."""
