"""A round of casino Blackjack: the deal, the player's moves, the dealer's turn and the payout."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from typing import NamedTuple, TypeVar

from deucejack.blackjack import chips
from deucejack.blackjack.chips import Chips, exactly
from deucejack.blackjack.rules import DEALER_STANDS_ON, USUAL_RULES, Move, Rules
from deucejack.blackjack.shoe import Composition, Shoe, full_shoe
from deucejack.core.cards import Card, require_decks
from deucejack.core.errors import IllegalMove, Malformed
from deucejack.core.halves import in_whole_numbers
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
    bank: Chips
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


@dataclass(slots=True, repr=False)
class CasinoRound:
    """A value: each move gives a new one, and nothing changes a round that has been handed out.

    `apply` makes one copy, and the private methods play the move on that.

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
    insurance: Chips = 0
    moves: tuple[Move, ...] = ()
    possible_moves: tuple[Move, ...] = ()
    review: tuple[Judgement, ...] = ()
    outcomes: tuple[chips.Outcome, ...] = ()
    change: Chips | None = None
    """The chips won or lost, once the round is over."""

    def __repr__(self) -> str:
        hands = ", ".join(" ".join(hand.cards) for hand in self.hands)
        dealer = " ".join(self.dealer.cards) if self.deal_ended else f"{self.up_card} ??"
        return f"<Round {self.terms.number}: {hands} against {dealer}>"

    def apply(self, move: Move) -> "CasinoRound":
        if move not in self.possible_moves:
            raise IllegalMove(self._why_not(move))
        after = CasinoRound(*_fields_of(self))
        after.moves += (move,)
        _MOVES[move](after)
        return after

    # What the player may do

    def _offer_moves(self) -> None:
        moves = self._moves_by_the_rules()
        spare = self.terms.bank - sum(self.bets) - self.insurance
        if spare < self.terms.bet:  # which is the most that a move costs
            moves = tuple(move for move in moves if self._price_of(move) <= spare)
        self.possible_moves = moves

    def _moves_by_the_rules(self) -> tuple[Move, ...]:
        if self.offers_insurance:
            return ("insure", "decline")
        return self.terms.rules.moves_for(self.hand, self.up_card, len(self.hands))

    def _price_of(self, move: Move) -> Chips:
        if move == "insure":
            return chips.insurance_price(self.terms.bet)
        return self.terms.bet if move in ("double", "split") else 0

    def _why_not(self, move: Move) -> str:
        if self.deal_ended:
            return f"This round is over, so you cannot {move}. Deal the next."
        cause = "Your bank does not cover it. " if move in self._moves_by_the_rules() else ""
        return f"You cannot {move} now. {cause}{self._what_is_possible()}"

    def _what_is_possible(self) -> str:
        return f"You may {' or '.join(self.possible_moves)}."

    # The player's moves

    def _insure(self) -> None:
        self.insurance = chips.insurance_price(self.terms.bet)
        self._peek()

    def _hit(self) -> None:
        self._draw()
        self._play_on()

    def _double(self) -> None:
        self.bets = self._in_place_of_active(self.bets, 2 * self.terms.bet)
        self._draw()
        self._next_hand()

    def _split(self) -> None:
        first, second = self.hand.cards
        self.hands = self._in_place_of_active(self.hands, hand_of((first,)), hand_of((second,)))
        self.bets = self._in_place_of_active(self.bets, self.terms.bet, self.terms.bet)
        self._play_on()

    def _surrender(self) -> None:
        self._pay(("surrender",))

    # What follows without a choice

    def _ends_at_once(self) -> bool:
        """The player's blackjack ends the round, and so does that of a dealer who peeks."""
        finds_blackjack = self.terms.rules.dealer_peeks and self.dealer.is_blackjack
        return finds_blackjack or self.hand.is_blackjack

    def _peek(self) -> None:
        if self._ends_at_once():
            self._showdown()
        else:
            self._offer_moves()

    def _watch(self) -> None:
        """With nothing at stake, the seat's hand draws to 17 by itself, as a stranger's might."""
        if not self._ends_at_once():
            while self.hand.total < DEALER_STANDS_ON:
                self._draw()
            self._dealers_turn()
        self._showdown()

    def _next_card(self) -> Card:
        self.shoe = self.shoe.dealing(self.shuffle)
        return self.shoe.dealt[-1]

    def _draw(self) -> None:
        self.hands = self._in_place_of_active(self.hands, self.hand.plus(self._next_card()))

    def _play_on(self) -> None:
        """Goes on until the player has a choice, or the round is over."""
        if len(self.hand.cards) == 1:  # a split hand gets its second card when its turn comes
            self._draw()
        self._offer_moves()
        has_a_choice = len(self.possible_moves) > 1
        if not has_a_choice:
            self._next_hand()

    def _next_hand(self) -> None:
        if self.active + 1 < len(self.hands):
            self.active += 1
            self._play_on()
        else:
            self._dealers_turn()
            self._showdown()

    def _dealers_turn(self) -> None:
        if all(hand.bust for hand in self.hands):
            return
        draws = self.terms.rules.dealer.draws
        while draws(self.dealer.total, self.dealer.soft):
            self.dealer = self.dealer.plus(self._next_card())

    # The payout

    def _showdown(self) -> None:
        was_split = len(self.hands) > 1
        outcomes = [chips.outcome_of(one, self.dealer, after_split=was_split) for one in self.hands]
        self._pay(tuple(outcomes))

    def _pay(self, outcomes: tuple[chips.Outcome, ...]) -> None:
        self.outcomes = outcomes
        self.possible_moves = ()
        change = chips.insurance_winnings(self.insurance, self.dealer)
        for index, outcome in enumerate(outcomes):
            change += chips.winnings(outcome, self.bets[index], self.terms.rules)
        self.change = exactly(change)

    # The next round

    def deal(self, shuffle: Shuffle, bet: int | None = None) -> "CasinoRound":
        """The next round from the same shoe, by default for the same opening bet."""
        if not self.deal_ended:
            raise IllegalMove(f"This round is still in play. {self._what_is_possible()}")
        last = self.terms
        if last.practice:
            shuffle = shuffle._replace(stacked=self.shuffle.stacked[len(self.shoe.dealt) :])
        shoe = self.shoe.for_next_round(last.rules)
        bet = last.bet if bet is None else bet
        terms = Terms(last.rules, shoe, self.bank, bet, last.number + 1, last.practice)
        return opening(shuffle, terms)

    def topped_up(self) -> "CasinoRound":
        """With a bank that covers any next round, for players who must never go broke."""
        if self.bank >= 10 * chips.MAX_BET:
            return self
        return replace(self, terms=self.terms._replace(bank=chips.MAX_STARTING_BANK))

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
    def bank(self) -> Chips:
        """With the chips at stake. It changes once, when the round is settled."""
        return exactly(self.terms.bank + self.change) if self.change else self.terms.bank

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
        if self.change is not None and self.terms.bet:
            earned.update(in_whole_numbers("net", self.change), rounds=1, chipsBet=self.terms.bet)
        return earned

    def settled(self) -> "CasinoRound":
        return self  # the last move has already settled it

    def _in_place_of_active(self, items: tuple[T, ...], *new: T) -> tuple[T, ...]:
        return items[: self.active] + new + items[self.active + 1 :]


_fields_of = attrgetter(*(field.name for field in fields(CasinoRound)))

_MOVES: dict[Move, Callable[[CasinoRound], None]] = {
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
    bet: int = chips.DEFAULT_BET,
    cards: tuple[Card, ...] = (),
) -> CasinoRound:
    """The first round from a full shoe. Any `cards` are dealt first, and make it practice."""
    require_decks(rules.decks, cards)
    terms = Terms(rules, full_shoe(rules.decks), bank, bet, practice=bool(cards))
    return opening(shuffle._replace(stacked=cards), terms)


def opening(shuffle: Shuffle, terms: Terms) -> CasinoRound:
    """A round's first four cards, and the dealer's peek unless insurance comes first.

    A round that the player sits out is dealt to its end.
    """
    chips.require_playable(terms.bet, terms.bank)
    if shuffle.stacked and not terms.shoe.holds(shuffle.stacked):
        raise Malformed("A stacked card is not in the shoe.")
    shoe = terms.shoe.dealing(shuffle, 4)
    first, up_card, second, face_down = shoe.dealt
    dealer = hand_of((up_card, face_down))
    game = CasinoRound(shuffle, terms, shoe, dealer, (hand_of((first, second)),), (terms.bet,))
    if terms.bet == chips.SITTING_OUT:
        game._watch()
    elif game.offers_insurance:
        game._offer_moves()
    else:
        game._peek()
    return game
