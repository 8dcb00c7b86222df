"""A saved deal, read with suspicion: any part of it may be missing or wrong."""

import json
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")

_KINDS: dict[type, str] = {
    int: "a whole number",
    str: "text",
    list: "a list",
    bool: "true or false",
}


class Discrepancy(Exception):
    """A fact about a deal that does not hold."""


@dataclass(frozen=True)
class Entry:
    data: dict[str, Any]

    @property
    def game(self) -> str:
        """A state, unlike a history entry, does not name its game."""
        return str(self.data.get("game") or ("acey" if "tally" in self.data else "jack"))

    @property
    def number(self) -> int:
        return self.get("fairness.deal", int)

    def raw(self, path: str) -> Any:
        value: Any = self.data
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return value

    def get(self, path: str, kind: type[T]) -> T:
        value = self.raw(path)
        if type(value) is not kind:
            raise Discrepancy(f"{path} should be {_KINDS[kind]}, but is {json.dumps(value)}")
        return value

    def expect(self, fact: str, path: str, expected: object) -> None:
        if (found := self.raw(path)) != expected:
            raise Discrepancy(
                f"{fact}: {path} is {json.dumps(found)}, but should be {json.dumps(expected)}"
            )

    def expect_result(self, expected: str) -> None:
        if "game" in self.data or "result" in self.data:
            self.expect("result", "result", expected)
