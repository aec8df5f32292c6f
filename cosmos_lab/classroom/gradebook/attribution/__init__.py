"""Whose each hand-in is: by its names, its file's name, or the teacher's decision."""
