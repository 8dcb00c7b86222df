"""The rules of Acey Deucey."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from deucejack.core.cards import Card, rank, require_one_deck
from deucejack.core.errors import IllegalMove, Malformed
from deucejack.core.shuffle import Shuffle

Option = Literal["bet", "deal", "quit"]
Outcome = Literal["win", "lose", "draw", "pass"]

DEFAULT_BANK = 100
MAX_STARTING_BANK = 1_000_000
TABLE_LIMIT = 1_000_000
MAX_STACKED_DEALS = 30


class Bet(NamedTuple):
    amount: int


Move = Bet | Literal["quit"]


@dataclass(frozen=True)
class Spread:
    """The three cards of a deal."""

    left: Card
    middle: Card
    right: Card

    @classmethod
    def dealt_from(cls, shuffle: Shuffle) -> Self:
        left, right = sorted(shuffle.deck[:2], key=rank)  # stable: a pair keeps dealing order
        return cls(left, shuffle.deck[2], right)

    @property
    def pair(self) -> bool:
        return rank(self.left) == rank(self.right)

    @property
    def payout(self) -> int:
        """What each chip bet on these cards gains or loses."""
        low, middle, high = rank(self.left), rank(self.middle), rank(self.right)
        if self.pair:
            return 2 if middle == low else -2
        if middle in (low, high):
            return 0
        return 1 if low < middle < high else -1


@dataclass(frozen=True)
class Tally:
    wins: int = 0
    losses: int = 0
    draws: int = 0
    passes: int = 0

    @property
    def deals(self) -> int:
        return self.wins + self.losses + self.draws + self.passes

    def plus(self, outcome: Outcome | None) -> "Tally":
        return Tally(
            wins=self.wins + (outcome == "win"),
            losses=self.losses + (outcome == "lose"),
            draws=self.draws + (outcome == "draw"),
            passes=self.passes + (outcome == "pass"),
        )


@dataclass(frozen=True)
class AceyDeucey:
    """
    >>> game = AceyDeucey.start(Shuffle(bytes(32)), cards=("JS", "3H", "7D")).apply(Bet(10))
    >>> game.spread.left, game.outcome, game.bank
    ('3H', 'win', 110)
    """

    shuffle: Shuffle
    spread: Spread
    bank: int
    starting_bank: int
    stake: int | None = None
    tally: Tally = Tally()
    over: bool = False
    practice: bool = False
    still_stacked: tuple[Card, ...] = ()

    @classmethod
    def start(
        cls, shuffle: Shuffle, bank: int = DEFAULT_BANK, cards: tuple[Card, ...] = ()
    ) -> Self:
        if not 1 <= bank <= MAX_STARTING_BANK:
            raise Malformed(f"The bank must be from 1 to {MAX_STARTING_BANK:,} chips.")
        require_whole_deals(cards)
        shuffle = shuffle._replace(stacked=cards[:3])
        spread = Spread.dealt_from(shuffle)
        return cls(shuffle, spread, bank, bank, practice=bool(cards), still_stacked=cards[3:])

    @property
    def possible_moves(self) -> tuple[Option, ...]:
        if self.over:
            return ()
        if self.bank <= 0:
            return ("quit",)
        return ("bet", "quit") if self.stake is None else ("deal", "quit")

    @property
    def max_bet(self) -> int:
        return 0 if self.over else max(0, min(self.bank, TABLE_LIMIT))

    def apply(self, move: Move) -> Self:
        return self._bet(move.amount) if isinstance(move, Bet) else replace(self, over=True)

    def deal(self, shuffle: Shuffle) -> Self:
        self._require("deal")
        shuffle = shuffle._replace(stacked=self.still_stacked[:3])
        return replace(
            self,
            shuffle=shuffle,
            spread=Spread.dealt_from(shuffle),
            stake=None,
            still_stacked=self.still_stacked[3:],
        )

    def settled(self) -> Self:
        return self

    @property
    def moves(self) -> tuple[Move, ...]:
        return moves_of(self.stake, over=self.over)

    @property
    def face_up(self) -> tuple[Card, ...]:
        spread = self.spread
        return (spread.left, spread.right, *([spread.middle] if self.deal_ended else []))

    @property
    def change(self) -> int | None:
        return None if self.stake is None else self.stake * self.spread.payout

    @property
    def outcome(self) -> Outcome | None:
        if self.change is None:
            return None
        if self.change == 0:
            return "draw" if self.stake else "pass"
        return "win" if self.change > 0 else "lose"

    @property
    def deal_ended(self) -> bool:
        return self.over or self.stake is not None

    @property
    def stats(self) -> Counter[str]:
        is_first = self.tally.deals == (self.stake is not None)
        won = self.outcome == "win"
        return Counter(gamesPlayed=int(is_first), bets=int(bool(self.stake)), betsWon=int(won))

    def _bet(self, amount: int) -> Self:
        self._require("bet")
        if not 0 <= amount <= self.max_bet:
            cap = "your bank" if self.bank <= TABLE_LIMIT else "the table limit"
            raise IllegalMove(f"The amount must be from 0 to {self.max_bet:,}, which is {cap}.")
        after = replace(self, stake=amount, bank=self.bank + amount * self.spread.payout)
        return replace(after, tally=self.tally.plus(after.outcome))

    def _require(self, move: Option) -> None:
        if move not in self.possible_moves:
            raise IllegalMove(f"You cannot {move} now. {_SITUATION[self.possible_moves]}")


_SITUATION: dict[tuple[Option, ...], str] = {
    (): "The game is over: start a new one.",
    ("quit",): "You are broke: the only move left is quit.",
    ("bet", "quit"): "These cards wait for a bet: bet (0 passes) or quit.",
    ("deal", "quit"): "These cards have had their bet: deal or quit.",
}


def moves_of(stake: int | None, *, over: bool) -> tuple[Move, ...]:
    """A deal has at most a bet and then a quit, so these two values are its record of moves."""
    bets: tuple[Move, ...] = () if stake is None else (Bet(stake),)
    return (*bets, "quit") if over else bets


def require_whole_deals(cards: tuple[Card, ...]) -> None:
    """Refuse a practice stack that is not a short run of three-card deals."""
    if len(cards) % 3 or len(cards) > 3 * MAX_STACKED_DEALS:
        raise Malformed(
            f"Practice cards come in threes (outer, outer, middle), for up to {MAX_STACKED_DEALS} "
            f"deals, but {len(cards)} were given."
        )
    for first in range(0, len(cards), 3):
        require_one_deck(cards[first : first + 3])
