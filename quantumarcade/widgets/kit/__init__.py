"""The parts that games build their tables from."""
