"""The subcommands. Each returns the JSON object that it prints."""

SUBCOMMANDS = ("replay", "match", "run", "damage", "self-test")
