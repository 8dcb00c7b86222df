"""The rules, as immutable values. No I/O, clock, randomness or AWS."""
