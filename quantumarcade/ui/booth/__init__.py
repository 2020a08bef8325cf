"""What a booth shows between visitors."""
