"""Runs jobs for the window: the worker threads, streamed shots, and jobs at IonQ."""
