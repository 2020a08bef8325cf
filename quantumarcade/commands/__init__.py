"""The subcommands. Each returns the JSON object that it prints."""
