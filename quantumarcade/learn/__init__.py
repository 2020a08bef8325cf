"""Lessons and the course. No Qt."""
