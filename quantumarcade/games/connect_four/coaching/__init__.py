"""The reasons that the coach gives, worked out from the position."""
