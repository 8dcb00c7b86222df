"""HTTP in and out: parsing, the write path, views, and the map from errors to statuses."""
