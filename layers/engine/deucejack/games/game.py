"""What sessions need from a game: how to store its rounds, and how to show them."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from deucejack.api.response import Json
from deucejack.core.cards import Card, parse_card
from deucejack.core.round import R
from deucejack.core.seat import Seat
from deucejack.core.shuffle import Shuffle
from deucejack.games import module_of
from deucejack.games.views import Ending

T = TypeVar("T")


class Game(NamedTuple, Generic[R]):
    name: str
    """Its key in the registry, and its prefix in routes and in stored keys."""
    to_stored: Callable[[R], Json]
    from_stored: Callable[[Shuffle, Json], R]
    state_view: Callable[[Seat[R]], Mapping[str, object]]
    entry_view: Callable[[Seat[R], Ending], Mapping[str, object]]


def game_named(name: str) -> Game[Any]:
    game: Game[Any] = module_of(name, "game").GAME
    return game


def typed(value: object, kind: type[T]) -> T:
    """A check for `from_stored`. Sessions report what it raises as damaged data."""
    if type(value) is not kind:
        raise TypeError
    return value


def stored_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, text.split()))
