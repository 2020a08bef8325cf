"""The course: short puzzles that are data, and the pages that play them."""
