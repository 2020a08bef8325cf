"""All that the game draws. Only this folder may use Qt."""
