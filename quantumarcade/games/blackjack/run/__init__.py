"""The preset `run`: five tables, a deck of gate cards, charms and bosses."""
