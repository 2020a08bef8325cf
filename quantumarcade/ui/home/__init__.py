"""Home: where a player left off, and the way into everything."""
