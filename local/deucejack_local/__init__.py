"""The command line and the local gateway. Never shipped to Lambda; its modules are internal."""

__version__ = "1.0.0"  # here, since reading the metadata takes a third of the time to start
