"""The command line and the local gateway. Never shipped to Lambda; its modules are internal."""
