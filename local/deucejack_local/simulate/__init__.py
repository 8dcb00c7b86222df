"""`deucejack simulate`: reads strategies' files, and shows how the simulator ranks them."""
