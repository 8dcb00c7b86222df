"""`make bench`. The results and their methods are in docs/performance.md and docs/costs.md."""
