"""What the make targets for AWS run."""
