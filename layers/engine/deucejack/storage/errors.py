"""What a store can say besides yes."""


class VersionConflict(Exception):
    """The session, or another record of the write, is no longer at the version that was read."""

    def __init__(self, *, resent: bool = False) -> None:
        self.resent = resent
        """The write went out more than once, so the one that won may be its own first copy."""


class Damaged(Exception):
    """A stored record does not read as what was written."""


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
