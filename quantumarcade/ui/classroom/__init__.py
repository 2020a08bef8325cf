"""The Class tab: a student's homework, and a teacher's assignments, results and lock."""
