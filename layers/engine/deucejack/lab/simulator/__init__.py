"""Plays strategies against the real engine, offline, and ranks them. It needs no extra."""
