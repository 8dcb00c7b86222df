"""Challenges: the same decisions for everyone, their runs and their boards."""
