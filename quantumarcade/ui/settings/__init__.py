"""Settings, and the pages about the app itself: jobs, keys and credits."""
