"""Bluff: short rallies in which the sender claims a state, and the receiver trusts it or tests it."""
