"""The window, and what connects games to workers and to the disk."""
