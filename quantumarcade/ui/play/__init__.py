"""A game's tab: presents a session, with its hints, replay and review."""
