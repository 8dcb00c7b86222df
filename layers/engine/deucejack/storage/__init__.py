"""One small interface, DynamoDB and SQLite behind it, and the stored format."""
