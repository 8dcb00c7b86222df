"""Builds the layers. It runs under `sam build`, with the standard library alone."""
