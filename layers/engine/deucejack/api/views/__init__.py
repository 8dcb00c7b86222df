"""What clients are shown. Only these functions decide which cards and seeds are visible."""
