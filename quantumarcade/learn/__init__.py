"""Lessons, the course and the Lab's examples. No Qt."""
