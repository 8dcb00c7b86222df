"""An argument of the library that is also an option of a command, and may be a route's field."""

from typing import Generic, NamedTuple, TypeVar

from deucejack.core.kinds import Kind, read_as

T = TypeVar("T", covariant=True)


class Option(NamedTuple, Generic[T]):
    """A message names it in backticks, which a command turns into its flag."""

    name: str
    kind: Kind[T]
    description: str
    default: T

    def read(self, raw: object) -> T:
        """None stands for the default."""
        return self.default if raw is None else read_as(self.name, self.kind, raw)
