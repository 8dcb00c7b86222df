"""What `make deploy`, `make publish` and `make destroy` run."""
