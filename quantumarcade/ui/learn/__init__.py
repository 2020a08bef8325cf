"""The Learn tab: the course and a lesson."""
