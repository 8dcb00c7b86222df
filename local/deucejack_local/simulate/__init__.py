"""`deucejack simulate`: plays strategies against the real engine, offline, and ranks them."""
