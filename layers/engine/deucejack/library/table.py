"""A table to play at, with no server."""

from random import Random
from typing import Any, Generic, TypeVar

from deucejack.blackjack import kinds
from deucejack.blackjack.chips import DEFAULT_BANK, DEFAULT_BET
from deucejack.blackjack.coach import advice
from deucejack.blackjack.round import CasinoRound, new_game
from deucejack.blackjack.rules import Rules
from deucejack.core.cards import require_decks
from deucejack.core.errors import IllegalMove
from deucejack.core.hand import Hand
from deucejack.core.kinds import read_as
from deucejack.core.round import Round
from deucejack.core.shuffle import SEED_BYTES, Shuffle
from deucejack.games.casino.views import position_view
from deucejack.library.arguments import SEED, Cards, read_cards, read_rules
from deucejack.library.exact_odds import Odds

R = TypeVar("R", bound=Round)


class Dealing(Generic[R]):
    """What the three games' tables share: a round, and a seed for the next."""

    def __init__(self, seed: int | None) -> None:
        self._chance = Random(None if seed is None else SEED.read(seed))
        self._shuffle = Shuffle(self._chance.randbytes(SEED_BYTES))
        self._round: R | None = None

    def _begin(self, game: R) -> None:
        """The shuffle moves on only now, so that a deal that was refused changes no card."""
        self._round = game
        self._shuffle = Shuffle(self._chance.randbytes(SEED_BYTES))

    def _dealt(self) -> R:
        if self._round is None:
            raise IllegalMove("No round has been dealt. Call deal() first.")
        return self._round

    def _in_play(self) -> R:
        if (game := self._dealt()).deal_ended:
            raise IllegalMove("This round is over, so there is no move to make. Deal the next.")
        return game


class Table(Dealing[CasinoRound]):
    """One player, a bank and a shoe that lasts from round to round.

    The same `seed` gives the same cards. Any `cards` are dealt first, in this order: yours, the
    dealer's up card, yours, the dealer's face-down card, and then every draw.

    >>> table = Table(cards="6S 5H 5D TC 9S 8H")
    >>> table.deal(10)
    >>> table.legal_moves
    ('hit', 'stand', 'double', 'surrender')
    >>> table.play(table.odds().best)
    >>> table
    Dealer: 5H TC 8H (23)
    You: 6S 5D 9S (20), bet 20: win
    Bank: 1,020
    """

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        seed: int | None = None,
        bank: int = DEFAULT_BANK,
        cards: Cards = (),
    ) -> None:
        self._rules = read_rules(rules)
        self._starting_bank = read_as("bank", kinds.BANK, bank)
        self._stacked = read_cards("cards", kinds.STACK, cards)
        require_decks(self._rules.decks, self._stacked)
        super().__init__(seed)

    def deal(self, bet: int | None = None) -> None:
        """Bet, and deal a round. The bet defaults to the last round's, and at first to 10.

        It is a multiple of 5. With 0 you sit out, and the round is dealt to its end.
        """
        chips = None if bet is None else read_as("bet", kinds.BET, bet)
        if self._round is None:
            bank, cards = self._starting_bank, self._stacked
            first = DEFAULT_BET if chips is None else chips
            game = new_game(self._shuffle, self._rules, bank=bank, bet=first, cards=cards)
        else:
            game = self._round.deal(self._shuffle, chips)
        self._begin(game)

    def play(self, move: str) -> None:
        """Make one of the `legal_moves`. After the last, the dealer plays and the bank is paid."""
        self._round = self._dealt().apply(read_as("move", kinds.MOVE, move))

    def odds(self) -> Odds:
        """The exact value of each legal move, for the cards that you have not seen."""
        return Odds._of(advice(self._in_play()))

    @property
    def legal_moves(self) -> tuple[str, ...]:
        """Empty between rounds. A blackjack can end a round as soon as it is dealt."""
        return self._round.possible_moves if self._round else ()

    @property
    def bank(self) -> float:
        """It includes the chips at stake, and changes when a round ends."""
        return self._round.bank if self._round else self._starting_bank

    @property
    def state(self) -> dict[str, Any]:
        """The round as a strategy file is given it. Changing this copy changes nothing."""
        game = self._dealt()
        return dict(position_view(game, ended=game.deal_ended))

    def __repr__(self) -> str:
        felt = round_text(self._round) if self._round else "No round has been dealt."
        return f"{felt}\nBank: {self.bank:,}"


def round_text(game: CasinoRound) -> str:
    dealer = hand_text(game.dealer) if game.deal_ended else f"{game.up_card} ??"
    lines = [f"Dealer: {dealer}"]
    for index, hand in enumerate(game.hands):
        line = f"You: {hand_text(hand)}, bet {game.bets[index]:,}"
        if game.deal_ended:
            line += f": {game.outcomes[index]}"
        elif index == game.active:
            line += f": {' or '.join(game.possible_moves)}?"
        lines.append(line)
    if game.insurance:
        lines.append(f"Insurance: {game.insurance:,}")
    return "\n".join(lines)


def hand_text(hand: Hand) -> str:
    return f"{' '.join(hand.cards)} ({'soft ' if hand.soft else ''}{hand.total})"
