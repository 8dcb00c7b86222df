"""Exact odds, and reviews of play. Depends on the games alone."""
