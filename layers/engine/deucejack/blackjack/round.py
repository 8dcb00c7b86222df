"""A round of casino Blackjack: the deal, the player's moves, the dealer's turn and the payout."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from deucejack.blackjack import chips
from deucejack.blackjack.rules import USUAL_RULES, Move, Rules
from deucejack.blackjack.shoe import Composition, Shoe, full_shoe
from deucejack.core.cards import Card, require_decks
from deucejack.core.errors import IllegalMove, Malformed
from deucejack.core.hand import ACE, Hand, hand_of, points
from deucejack.core.shuffle import Shuffle

T = TypeVar("T")

FACE_DOWN = 3
"""Where the dealer's face-down card comes in the dealing order, counted from 0.

A game with no hole card picks it there too. A card that nobody looks at has the odds of one drawn
last, so the shoe and its proof are the same in both games.
"""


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


class CasinoRound(NamedTuple):
    """An immutable value: each move gives a new one.

    >>> game = new_game(Shuffle(bytes(32)), cards=("6S", "5H", "5D", "TC", "2S", "9H"))
    >>> game
    <Round 1: 6S 5D against 5H ??>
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
    """One for each hand."""
    active: int = 0
    """Which hand is being played."""
    insurance: int = 0
    moves: tuple[Move, ...] = ()
    review: tuple[Judgement, ...] = ()
    outcomes: tuple[chips.Outcome, ...] = ()
    change: int | None = None
    """The chips won or lost, once the round is over."""

    def __repr__(self) -> str:
        hands = ", ".join(" ".join(hand.cards) for hand in self.hands)
        dealer = " ".join(self.dealer.cards) if self.deal_ended else f"{self.up_card} ??"
        return f"<Round {self.terms.number}: {hands} against {dealer}>"

    # What the player may do

    @property
    def possible_moves(self) -> tuple[Move, ...]:
        moves = self._moves_by_the_rules()
        spare = self.terms.bank - sum(self.bets) - self.insurance
        if spare >= self.terms.bet:  # no move costs more
            return moves
        return tuple(move for move in moves if self._price_of(move) <= spare)

    def _moves_by_the_rules(self) -> tuple[Move, ...]:
        if self.deal_ended:
            return ()
        if self.offers_insurance:
            return ("insure", "decline")
        return self.terms.rules.moves_for(self.hand, self.up_card, len(self.hands))

    def _price_of(self, move: Move) -> int:
        if move == "insure":
            return chips.insurance_price(self.terms.bet)
        return self.terms.bet if move in ("double", "split") else 0

    def apply(self, move: Move) -> "CasinoRound":
        if move not in self.possible_moves:
            raise IllegalMove(self._why_not(move))
        return _MOVES[move](self._replace(moves=(*self.moves, move)))

    def _why_not(self, move: Move) -> str:
        if self.deal_ended:
            return f"This round is over, so you cannot {move}. Deal the next."
        cause = "Your bank does not cover it. " if move in self._moves_by_the_rules() else ""
        return f"You cannot {move} now. {cause}{self._what_is_possible()}"

    def _what_is_possible(self) -> str:
        return f"You may {' or '.join(self.possible_moves)}."

    # The player's moves

    def _insure(self) -> "CasinoRound":
        return self._replace(insurance=chips.insurance_price(self.terms.bet))._peek()

    def _hit(self) -> "CasinoRound":
        return self._draw()._play_on()

    def _double(self) -> "CasinoRound":
        doubled = self._replace(bets=self._in_place_of_active(self.bets, 2 * self.terms.bet))
        return doubled._draw()._next_hand()

    def _split(self) -> "CasinoRound":
        first, second = self.hand.cards
        return self._replace(
            hands=self._in_place_of_active(self.hands, hand_of((first,)), hand_of((second,))),
            bets=self._in_place_of_active(self.bets, self.terms.bet, self.terms.bet),
        )._play_on()

    def _surrender(self) -> "CasinoRound":
        return self._pay(("surrender",))

    # What follows without a choice

    def _peek(self) -> "CasinoRound":
        """The player's blackjack ends the round, and so does that of a dealer who peeks."""
        finds_blackjack = self.terms.rules.dealer_peeks and self.dealer.is_blackjack
        return self._showdown() if finds_blackjack or self.hand.is_blackjack else self

    def _draw(self) -> "CasinoRound":
        shoe = self.shoe.dealing(self.shuffle)
        hand = self.hand.plus(shoe.dealt[-1])
        return self._replace(shoe=shoe, hands=self._in_place_of_active(self.hands, hand))

    def _play_on(self) -> "CasinoRound":
        """Goes on until the player has a choice, or the round is over."""
        if len(self.hand.cards) == 1:  # a split hand gets its second card when its turn comes
            return self._draw()._play_on()
        has_a_choice = len(self.possible_moves) > 1
        return self if has_a_choice else self._next_hand()

    def _next_hand(self) -> "CasinoRound":
        if self.active + 1 < len(self.hands):
            return self._replace(active=self.active + 1)._play_on()
        return self._dealers_turn()._showdown()

    def _dealers_turn(self) -> "CasinoRound":
        if all(hand.bust for hand in self.hands):
            return self
        dealer = self.terms.rules.dealer
        hand = self.dealer
        shoe = self.shoe
        while dealer.draws(hand.total, hand.soft):
            shoe = shoe.dealing(self.shuffle)
            hand = hand.plus(shoe.dealt[-1])
        return self._replace(shoe=shoe, dealer=hand)

    # The payout

    def _showdown(self) -> "CasinoRound":
        was_split = len(self.hands) > 1
        outcomes = [chips.outcome_of(one, self.dealer, after_split=was_split) for one in self.hands]
        return self._pay(tuple(outcomes))

    def _pay(self, outcomes: tuple[chips.Outcome, ...]) -> "CasinoRound":
        change = chips.insurance_winnings(self.insurance, self.dealer)
        for outcome, bet in zip(outcomes, self.bets, strict=True):
            change += chips.winnings(outcome, bet, self.terms.rules)
        return self._replace(outcomes=outcomes, change=change)

    # The next round

    def deal(self, shuffle: Shuffle, bet: int | None = None) -> "CasinoRound":
        """The next round from the same shoe, by default for the same opening bet."""
        if not self.deal_ended:
            raise IllegalMove(f"This round is still in play. {self._what_is_possible()}")
        if self.practice:
            shuffle = shuffle._replace(stacked=self.shuffle.stacked[len(self.shoe.dealt) :])
        terms = Terms(
            rules=self.terms.rules,
            shoe=self.shoe.for_next_round(self.terms.rules),
            bank=self.bank,
            bet=self.terms.bet if bet is None else bet,
            number=self.terms.number + 1,
            practice=self.practice,
        )
        return opening(shuffle, terms)

    def topped_up(self) -> "CasinoRound":
        """With a bank that covers any next round, for players who must never go broke."""
        if self.bank >= 10 * chips.MAX_BET:
            return self
        return self._replace(terms=self.terms._replace(bank=chips.MAX_STARTING_BANK))

    # What there is to see

    @property
    def hand(self) -> Hand:
        """The one that is being played."""
        return self.hands[self.active]

    @property
    def up_card(self) -> Card:
        return self.dealer.cards[0]

    @property
    def offers_insurance(self) -> bool:
        return not self.moves and points(self.up_card) == ACE

    @property
    def bank(self) -> int:
        """With the chips at stake. It changes once, when the round is settled."""
        return self.terms.bank + (self.change or 0)

    @property
    def face_up(self) -> tuple[Card, ...]:
        dealt = self.shoe.dealt
        return dealt if self.deal_ended else dealt[:FACE_DOWN] + dealt[FACE_DOWN + 1 :]

    @property
    def unseen(self) -> Composition:
        """The shoe's cards, with the face-down card among them until it is shown."""
        unseen = list(self.shoe.composition)
        if not self.deal_ended:
            unseen[points(self.shoe.dealt[FACE_DOWN]) - 1] += 1
        return tuple(unseen)

    # What sessions ask of any game's round

    @property
    def practice(self) -> bool:
        return self.terms.practice

    @property
    def deal_ended(self) -> bool:
        return self.change is not None

    @property
    def stats(self) -> Counter[str]:
        earned = Counter(gamesPlayed=1 if self.terms.number == 1 else 0)
        if self.change is not None:
            earned.update(rounds=1, chipsBet=self.terms.bet, net=self.change)
        return earned

    def settled(self) -> "CasinoRound":
        return self  # the last move has already settled it

    def _in_place_of_active(self, items: tuple[T, ...], *new: T) -> tuple[T, ...]:
        return items[: self.active] + new + items[self.active + 1 :]


_MOVES: dict[Move, Callable[[CasinoRound], CasinoRound]] = {
    "insure": CasinoRound._insure,
    "decline": CasinoRound._peek,
    "hit": CasinoRound._hit,
    "stand": CasinoRound._next_hand,
    "double": CasinoRound._double,
    "split": CasinoRound._split,
    "surrender": CasinoRound._surrender,
}


def new_game(
    shuffle: Shuffle,
    rules: Rules = USUAL_RULES,
    *,
    bank: int = chips.DEFAULT_BANK,
    bet: int = chips.MIN_BET,
    cards: tuple[Card, ...] = (),
) -> CasinoRound:
    """The first round from a full shoe. Any `cards` are dealt first, and make it practice."""
    require_decks(rules.decks, cards)
    terms = Terms(rules, full_shoe(rules.decks), bank, bet, practice=bool(cards))
    return opening(shuffle._replace(stacked=cards), terms)


def opening(shuffle: Shuffle, terms: Terms) -> CasinoRound:
    """A round's first four cards, and the dealer's peek unless insurance comes first."""
    chips.require_playable(terms.bet, terms.bank)
    if shuffle.stacked and not terms.shoe.holds(shuffle.stacked):
        raise Malformed("A stacked card is not in the shoe.")
    shoe = terms.shoe.dealing(shuffle, 4)
    first, up_card, second, face_down = shoe.dealt
    dealer = hand_of((up_card, face_down))
    game = CasinoRound(shuffle, terms, shoe, dealer, (hand_of((first, second)),), (terms.bet,))
    return game if game.offers_insurance else game._peek()
