"""The subcommands' names, apart from argparse, which opening the window does without."""

SUBCOMMANDS = ("replay", "match", "run", "damage", "lesson", "report", "room", "join", "self-test")
