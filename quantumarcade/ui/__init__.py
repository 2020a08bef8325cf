"""The window. Outside a game's view and the widgets, all that uses Qt is here."""
