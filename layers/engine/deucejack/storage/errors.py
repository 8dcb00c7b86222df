"""What a store can say besides yes."""


class VersionConflict(Exception):
    """The session is no longer at the version that was read.

    The write that moved it may be the caller's own, repeated by the SDK after a lost answer.
    """


class Busy(Exception):
    """Other writes kept getting in the way. Nothing was written."""


class Unavailable(Exception):
    """The store failed or cannot be used. A write may or may not have landed."""


class Misconfigured(Unavailable):
    """The settings name no usable store."""


class NewerFormat(Unavailable):
    """The data comes from a later release, and must be left alone."""

    def __init__(self, what: str, found: int, known: int) -> None:
        super().__init__(
            f"{what} is stored in format {found}, but this release of Deucejack reads only up to "
            f"format {known}. It was left untouched: upgrade Deucejack."
        )
