"""Deals and plays rounds, in plain Python that Numba compiles.

It knows no rule and no strategy: tables.py asks the engine for those, and hands them over as
arrays. A card is its points, and a hand is a number that stands for all hands that play alike.
`at` is the place in the shoe of the next card. Places are unsigned, which spares a check for
negative ones at every look-up.

Numba keeps what it compiled until this file changes, so all that it compiles lives here.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy import uint64 as unsigned
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Scores = NDArray[np.int8]
Integers = NDArray[np.int64]
Small = Any
"""A card or a row. It stays unsigned, which `int` would undo."""

HIT, STAND, DOUBLE, SURRENDER, SPLIT = range(5)
ACE = 1
BET = 10

# A hand's score is its total, or one of these, so that the higher score always wins.
PLAYER_BUST, DEALER_DRAWS, DEALER_BUST, BLACKJACK = -1, 0, 1, 22

ROUNDS, CHIPS_WON, SQUARES = range(3)
"""The columns of a tally, which has a row for each true count."""

FRACTION_BITS = 32

_USUAL_ROUND = 6  # cards
_STRIDE = unsigned(0x9E3779B97F4A7C15)
_HALF = unsigned(32)  # of a random number's bits


class Tables(NamedTuple):
    dealt: Bytes
    """By hands held, first card and second card: the hand."""
    after_hit: Bytes
    """By hand and card: the longer hand. Card 0 is no card, and leaves the hand as it is."""
    score: Scores
    dealer_score: Scores
    moves: Bytes
    """By the count's row, up card and hand."""
    insures: Bytes
    """By the count's row."""
    tags: Integers
    decks_factor: Integers
    """By cards seen: 52 over the cards unseen, with FRACTION_BITS after the point."""
    reach: int
    """The first row is for this far below a true count of 0, and the last for this far above."""
    dealer_peeks: bool
    blackjack_win: int
    shoe_size: int
    most_dealt: int
    """With more cards gone than this, the shoe is shuffled before the next round."""


class Shoe(NamedTuple):
    cards: Bytes
    """With room behind them, for a round that looks past the end."""
    running: Integers
    """By place: the running count of the cards before it."""
    picks: NDArray[np.uint32]
    """Room for the shuffle's choices."""
    split_hands: Integers
    """Room for each hand's score and bet."""


class Progress(NamedTuple):
    at: int
    shuffled: int
    """A shoe is shuffled only as deep as it is dealt."""
    chance: np.uint64


_inlined = njit(inline="always")


@cache
def compiled(*, cached: bool) -> Any:
    """`play`, as Numba compiles it on its first call."""
    # The kernel makes no arrays, so it can do without Numba's runtime. That would count references
    # to the tables at every step, and take three times as long. The option is private, so
    # pyproject.toml allows only the releases of Numba that have been tested.
    return njit(cache=cached, nogil=True, _nrt=False)(play)  # type: ignore[call-overload]


def play(rounds: int, tables: Tables, shoe: Shoe, progress: Progress, tally: Integers) -> Progress:
    """Plays rounds for one bet each, and adds each to the row of the count at which it began."""
    at, shuffled, chance = progress
    for _ in range(rounds):
        if at > tables.most_dealt or not shuffled:
            at = 0
            shuffled, chance = _shuffle(tables, shoe, 0, tables.most_dealt, chance)
        row = _row_of_count(tables, shoe.running[unsigned(at)], at)
        while True:
            end, won = _play_round(tables, shoe, at)
            if end <= shuffled:
                break
            # The round took cards that were not ready. That is rare, so it is just played again.
            if shuffled == tables.shoe_size:
                _move_discards_behind(shoe, at, shuffled)
                end, shuffled, at = end - at, shuffled - at, 0
            shuffled, chance = _shuffle(tables, shoe, shuffled, end, chance)
        at = end
        tally[row, ROUNDS] += 1
        tally[row, CHIPS_WON] += won
        tally[row, SQUARES] += won * won
    return Progress(at, shuffled, chance)


# A round


@_inlined
def _play_round(tables: Tables, shoe: Shoe, at: int) -> tuple[int, int]:
    """The place after its last card, and the chips that it won."""
    first = _card(shoe, at)
    up_card = _card(shoe, at + 1)
    face_down = _card(shoe, at + 3)
    hand = tables.dealt[1, first, _card(shoe, at + 2)]
    dealer = tables.dealt[1, up_card, face_down]
    hidden_tag = tables.tags[face_down]
    at += 4

    dealer_has_blackjack = tables.dealer_score[dealer] == BLACKJACK
    won = 0
    if tables.insures[_row_in_play(tables, shoe, hidden_tag, at)] & (up_card == ACE):
        won = BET if dealer_has_blackjack else -BET // 2
    if tables.score[hand] == BLACKJACK:
        return at, won + (0 if dealer_has_blackjack else tables.blackjack_win)
    if dealer_has_blackjack and tables.dealer_peeks:
        return at, won - BET

    hand, move, at = _play_hand(tables, shoe, hand, up_card, hidden_tag, at)
    if move == SURRENDER:
        return at, won - BET // 2
    if move == SPLIT:
        at, by_splitting = _play_split(tables, shoe, first, dealer, up_card, hidden_tag, at)
        return at, won + by_splitting
    score = tables.score[hand]
    if score != PLAYER_BUST:
        dealer, at = _dealers_turn(tables, shoe, dealer, at)
    return at, won + _winnings(score, _bet_after(move), tables.dealer_score[dealer])


@_inlined
def _play_hand(
    tables: Tables, shoe: Shoe, hand: int, up_card: int, hidden_tag: int, at: int
) -> tuple[int, int, int]:
    """Gives the finished hand, its first move and the next place."""
    move = _move(tables, shoe, hand, up_card, hidden_tag, at)
    draws = (move == HIT) | (move == DOUBLE)
    hand = _drawing_if(draws, tables, shoe, hand, at)
    next_move = _move(tables, shoe, hand, up_card, hidden_tag, at + 1)
    at += draws
    while move | next_move == HIT:  # both are hits, since HIT is 0
        hand = tables.after_hit[hand, _card(shoe, at)]
        at += 1
        next_move = _move(tables, shoe, hand, up_card, hidden_tag, at)
    return hand, move, at


@_inlined
def _move(tables: Tables, shoe: Shoe, hand: int, up_card: int, hidden_tag: int, at: int) -> Small:
    return tables.moves[_row_in_play(tables, shoe, hidden_tag, at), up_card, hand]


@_inlined
def _drawing_if(draws: bool, tables: Tables, shoe: Shoe, hand: int, at: int) -> Small:
    """Takes the card or none, by arithmetic.

    A processor guesses the way that each `if` will go, and a wrong guess costs as much as a
    quarter of a round. So the commonest draws are made with no `if`.
    """
    return tables.after_hit[hand, unsigned(_card(shoe, at) * draws)]


@_inlined
def _play_split(
    tables: Tables, shoe: Shoe, card: int, dealer: int, up_card: int, hidden_tag: int, at: int
) -> tuple[int, int]:
    held = 2
    finished = 0
    all_are_bust = True
    while finished < held:
        hand = tables.dealt[held, card, _card(shoe, at)]
        hand, move, at = _play_hand(tables, shoe, hand, up_card, hidden_tag, at + 1)
        if move == SPLIT:
            held += 1
        else:
            shoe.split_hands[finished, 0] = tables.score[hand]
            shoe.split_hands[finished, 1] = _bet_after(move)
            all_are_bust &= tables.score[hand] == PLAYER_BUST
            finished += 1
    if not all_are_bust:
        dealer, at = _dealers_turn(tables, shoe, dealer, at)
    won = 0
    for each in range(held):
        score = shoe.split_hands[each, 0]
        won += _winnings(score, shoe.split_hands[each, 1], tables.dealer_score[dealer])
    return at, won


@_inlined
def _dealers_turn(tables: Tables, shoe: Shoe, dealer: int, at: int) -> tuple[int, int]:
    for _ in range(2):
        draws = tables.dealer_score[dealer] == DEALER_DRAWS
        dealer = _drawing_if(draws, tables, shoe, dealer, at)
        at += draws
    while tables.dealer_score[dealer] == DEALER_DRAWS:
        dealer = tables.after_hit[dealer, _card(shoe, at)]
        at += 1
    return dealer, at


@_inlined
def _bet_after(move: int) -> int:
    return 2 * BET if move == DOUBLE else BET


@_inlined
def _winnings(score: int, bet: int, dealer_score: int) -> int:
    return bet * (int(score > dealer_score) - int(score < dealer_score))


# The count


@_inlined
def _row_in_play(tables: Tables, shoe: Shoe, hidden_tag: int, at: int) -> Small:
    """The face-down card is not counted until the round is over."""
    return _row_of_count(tables, shoe.running[unsigned(at)] - hidden_tag, at - 1)


@_inlined
def _row_of_count(tables: Tables, running: int, seen: int) -> Small:
    # A division would take five times as long. The nudge undoes the factor's own rounding.
    nudge = 1 << (FRACTION_BITS // 2)
    true_count = (running * tables.decks_factor[unsigned(seen)] + nudge) >> FRACTION_BITS
    return unsigned(min(max(true_count + tables.reach, 0), 2 * tables.reach))


# The shoe


@_inlined
def _card(shoe: Shoe, at: int) -> Small:
    return shoe.cards[unsigned(at)]


@_inlined
def _shuffle(
    tables: Tables, shoe: Shoe, start: int, needed: int, chance: np.uint64
) -> tuple[int, np.uint64]:
    """Goes on with a Fisher-Yates shuffle until a little past `needed`, and says how far."""
    cards = shoe.cards
    depth = min(needed + _USUAL_ROUND, tables.shoe_size)
    # These loops are quicker apart, since the processor then makes many picks at once.
    for place in range(start, depth):
        bits = _random_bits(chance + unsigned(place) * _STRIDE) >> _HALF
        left = np.uint32(tables.shoe_size - place)
        shoe.picks[unsigned(place)] = unsigned(place) + (bits * left >> _HALF)
    for place in range(start, depth):
        here = unsigned(place)
        picked = shoe.picks[here]
        cards[here], cards[picked] = cards[picked], cards[here]
    running = 0
    for place in range(depth):
        running += tables.tags[_card(shoe, place)]
        shoe.running[unsigned(place + 1)] = running
    return depth, chance + unsigned(depth) * _STRIDE


@_inlined
def _move_discards_behind(shoe: Shoe, discards: int, size: int) -> None:
    """The shoe ran out, so it goes on with them. The count starts afresh with the round."""
    for _ in range(discards):
        discard = shoe.cards[0]
        for place in range(size - 1):
            shoe.cards[place] = shoe.cards[place + 1]
        shoe.cards[size - 1] = discard


@_inlined
def _random_bits(state: np.uint64) -> np.uint64:
    """The SplitMix64 of Steele, Lea and Flood, whose state goes up by _STRIDE each time."""
    bits = (state ^ (state >> unsigned(30))) * unsigned(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> unsigned(27))) * unsigned(0x94D049BB133111EB)
    return bits ^ (bits >> unsigned(31))
