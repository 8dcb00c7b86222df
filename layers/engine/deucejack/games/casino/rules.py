"""The rules of casino Blackjack. Its values are tuples, because a simulation makes millions."""

from collections import Counter
from typing import Literal, NamedTuple, TypeVar

from deucejack.core.cards import Card, require_decks
from deucejack.core.errors import IllegalMove, Malformed
from deucejack.core.hand import BEST_TOTAL, Hand, hand_of, points
from deucejack.core.shoe import Shoe, full_shoe
from deucejack.core.shuffle import Shuffle
from deucejack.games.casino.options import Rules

T = TypeVar("T")

Move = Literal["hit", "stand", "double", "split", "surrender", "insure", "decline"]
Outcome = Literal["blackjack", "win", "draw", "lose", "surrender"]

MIN_BET, MAX_BET = 10, 10_000
DEFAULT_BANK, MAX_STARTING_BANK = 1_000, 1_000_000
MAX_HANDS = 4
MAX_STACKED = 104
DEALER_STANDS_ON = 17


class Terms(NamedTuple):
    """All that a round begins with, besides its seeds."""

    rules: Rules
    shoe: Shoe
    bank: int
    bet: int
    number: int = 1
    """Of the round in its game."""
    practice: bool = False


class Judgement(NamedTuple):
    """The coach's word on a choice. The round keeps it, so that reading one needs no solver."""

    move: Move
    best: Move
    best_ev: float
    ev_lost: float


class Casino(NamedTuple):
    """
    >>> game = new_game(Shuffle(bytes(32)), cards=("6S", "5H", "5D", "TC", "2S", "9H"))
    >>> game.possible_moves
    ('hit', 'stand', 'double', 'surrender')
    >>> game.apply("double").bank
    1020
    """

    shuffle: Shuffle
    terms: Terms
    shoe: Shoe
    dealer: Hand
    hands: tuple[Hand, ...]
    bets: tuple[int, ...]
    active: int = 0
    insurance: int = 0
    moves: tuple[Move, ...] = ()
    review: tuple[Judgement, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    change: int | None = None

    @property
    def possible_moves(self) -> tuple[Move, ...]:
        if self.change is not None:
            return ()
        spare = self.terms.bank - sum(self.bets) - self.insurance
        if not self.moves and self.dealer.cards[0][0] == "A":
            return ("insure", "decline") if spare >= self.terms.bet // 2 else ("decline",)
        cards, rules, held = self.hands[self.active].cards, self.terms.rules, len(self.hands)
        moves: tuple[Move, ...] = ("hit", "stand")
        if len(cards) > 2:
            return moves
        if spare >= self.terms.bet:
            if held == 1 or rules.double_after_split:
                moves += ("double",)
            if held < MAX_HANDS and points(cards[0]) == points(cards[1]):
                moves += ("split",)
        return (*moves, "surrender") if held == 1 and rules.surrender else moves

    def apply(self, move: Move) -> "Casino":
        if move not in self.possible_moves:
            raise IllegalMove(self._why_not(move))
        bet, moves = self.terms.bet, (*self.moves, move)
        if move == "surrender":
            return self._replace(moves=moves)._paying("surrender", -bet // 2)
        if move in ("insure", "decline"):
            return self._replace(moves=moves, insurance=(move == "insure") * bet // 2)._peeked()

        shuffle, terms, shoe, dealer, hands, bets, at, insurance, _, review, _, _ = self
        if move in ("hit", "double"):
            shoe, hands = _drawing(shuffle, shoe, hands, at)
        if move == "double":
            bets = _with(bets, at, 2 * bet)
        if move == "split":
            halves = [hand_of((card,)) for card in hands[at].cards]
            hands, bets = _with(hands, at, *halves), _with(bets, at, bet, bet)
        at += move in ("stand", "double")
        while at < len(hands):  # on to the next choice
            cards, total, _ = hands[at]
            if len(cards) == 1:
                shoe, hands = _drawing(shuffle, shoe, hands, at)
            elif total >= BEST_TOTAL or (len(hands) > 1 and cards[0][0] == "A"):
                at += 1
            else:
                return Casino(
                    shuffle, terms, shoe, dealer, hands, bets, at, insurance, moves, review
                )
        shoe, dealer = self._dealers_turn(shoe, hands)
        outcomes, won = _showdown(hands, bets, dealer)
        ended = (at, insurance, moves, review, outcomes, won - insurance)
        return Casino(shuffle, terms, shoe, dealer, hands, bets, *ended)

    def deal(self, shuffle: Shuffle, bet: int | None = None) -> "Casino":
        """The next round, by default for the same opening bet."""
        if self.change is None:
            raise IllegalMove(f"This round is still in play. {self._what_is_possible}")
        rules, _, bank, last_bet, number, practice = self.terms
        if practice:
            shuffle = shuffle._replace(stacked=self.shuffle.stacked[len(self.shoe.dealt) :])
        shoe, bank = self.shoe.for_next_round(), bank + self.change
        return opening(shuffle, Terms(rules, shoe, bank, bet or last_bet, number + 1, practice))

    def settled(self) -> "Casino":
        return self

    @property
    def bank(self) -> int:
        """With the chips at stake. It changes once, when the round is settled."""
        return self.terms.bank + (self.change or 0)

    @property
    def face_up(self) -> tuple[Card, ...]:
        dealt = self.shoe.dealt
        return dealt if self.deal_ended else dealt[:3] + dealt[4:]

    @property
    def unseen(self) -> list[int]:
        """The shoe's counts, with the face-down card among them until it is shown."""
        counts = self.shoe.counts
        if self.change is None:
            counts[points(self.dealer.cards[1]) - 1] += 1
        return counts

    @property
    def practice(self) -> bool:
        return self.terms.practice

    @property
    def deal_ended(self) -> bool:
        return self.change is not None

    @property
    def counts(self) -> Counter[str]:
        earned = Counter(gamesPlayed=int(self.terms.number == 1))
        if self.change is not None:
            earned.update(rounds=1, chipsBet=self.terms.bet, net=self.change)
        return earned

    def _peeked(self) -> "Casino":
        has_blackjack, bet = self.hands[0].total == BEST_TOTAL, self.terms.bet
        if self.dealer.total == BEST_TOTAL:
            return self._paying("draw", 0) if has_blackjack else self._paying("lose", -bet)
        if has_blackjack:
            return self._paying("blackjack", self.terms.rules.blackjack_win(bet))
        return self

    def _paying(self, outcome: Outcome, won: int) -> "Casino":
        """Settle a round that ends before the dealer draws."""
        insured = self.insurance * (2 if self.dealer.total == BEST_TOTAL else -1)
        return self._replace(outcomes=(outcome,), change=won + insured)

    def _dealers_turn(self, shoe: Shoe, hands: tuple[Hand, ...]) -> tuple[Shoe, Hand]:
        dealer, hit_soft_17 = self.dealer, self.terms.rules.hit_soft_17
        if not all(hand.bust for hand in hands):
            while dealer_draws(dealer.total, dealer.soft, hit_soft_17):
                shoe = shoe.dealing(self.shuffle)
                dealer = dealer.plus(shoe.dealt[-1])
        return shoe, dealer

    def _why_not(self, move: Move) -> str:
        if self.change is not None:
            return f"This round is over, so you cannot {move}. Deal the next."
        rich = self._replace(terms=self.terms._replace(bank=MAX_STARTING_BANK))
        cause = "Your bank does not cover it. " if move in rich.possible_moves else ""
        return f"You cannot {move} now. {cause}{self._what_is_possible}"

    @property
    def _what_is_possible(self) -> str:
        return f"You may {' or '.join(self.possible_moves)}."


_OUTCOMES: dict[int, Outcome] = {1: "win", 0: "draw", -1: "lose"}


def new_game(
    shuffle: Shuffle,
    rules: Rules = Rules(),  # noqa: B008
    bank: int = DEFAULT_BANK,
    bet: int = MIN_BET,
    cards: tuple[Card, ...] = (),
) -> Casino:
    terms = Terms(rules, full_shoe(rules.decks), bank, bet, practice=bool(cards))
    require_decks(rules.decks, cards)
    return opening(shuffle._replace(stacked=cards), terms)


def opening(shuffle: Shuffle, terms: Terms) -> Casino:
    """A round's first four cards, and the dealer's peek unless insurance comes first."""
    if terms.bank < MIN_BET:
        raise IllegalMove(f"You are broke, with {terms.bank} chips. Start again for a new bank.")
    if terms.bet > terms.bank:
        raise IllegalMove(f"A bet of {terms.bet:,} is above your bank of {terms.bank:,}.")
    if shuffle.stacked and not terms.shoe.holds(shuffle.stacked):
        raise Malformed("A stacked card is not in the shoe.")
    shoe = terms.shoe.dealing(shuffle, 4)
    dealer, hand = hand_of(shoe.dealt[1::2]), hand_of(shoe.dealt[0::2])
    game = Casino(shuffle, terms, shoe, dealer, (hand,), (terms.bet,))
    return game if shoe.dealt[1][0] == "A" else game._peeked()


def dealer_draws(total: int, soft: bool, hit_soft_17: bool) -> bool:
    return total < DEALER_STANDS_ON + (soft and hit_soft_17)


def _drawing(
    shuffle: Shuffle, shoe: Shoe, hands: tuple[Hand, ...], at: int
) -> tuple[Shoe, tuple[Hand, ...]]:
    shoe = shoe.dealing(shuffle)
    return shoe, _with(hands, at, hands[at].plus(shoe.dealt[-1]))


def _showdown(
    hands: tuple[Hand, ...], bets: tuple[int, ...], dealer: Hand
) -> tuple[tuple[Outcome, ...], int]:
    to_beat, chips = 0 if dealer.bust else dealer.total, 0
    outcomes: tuple[Outcome, ...] = ()
    for at, (_, total, _) in enumerate(hands):
        won = -1 if total > BEST_TOTAL else (total > to_beat) - (total < to_beat)
        outcomes += (_OUTCOMES[won],)
        chips += won * bets[at]
    return outcomes, chips


def _with(values: tuple[T, ...], at: int, *new: T) -> tuple[T, ...]:
    return values[:at] + new + values[at + 1 :]
