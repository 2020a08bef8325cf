"""Homework: what a teacher sets, what a student does and hands in, and the report on it. It uses no Qt."""
