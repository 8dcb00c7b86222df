"""`deucejack verify`: rechecks saved deals offline, by replaying them from their seeds."""
