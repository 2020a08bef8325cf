"""What every game's view is built from."""
