"""QuHackJack on screen."""
