"""The largest file that the app reads, and so the largest that it writes for itself."""

MAX_FILE_BYTES = 8_000_000
