"""Choosing, adding and managing the players of this device."""
