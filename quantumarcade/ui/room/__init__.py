"""A room in the window: the teacher's desk, and a student's seat."""
