"""A room: one host, and seats in apps and browsers on the same network. It uses no Qt. docs/room.md describes it."""
