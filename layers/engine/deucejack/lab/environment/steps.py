"""Takes one step at each table, in plain Python that Numba compiles.

It is made of the planner's tables and pieces. The planner plays a round through, whereas this
stops at each choice, and keeps its place in the table's seat.
"""

from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from deucejack.blackjack.rules import Move
from deucejack.core.hand import TEN
from deucejack.lab.counter import pieces
from deucejack.lab.counter.compiling import made_of_pieces
from deucejack.lab.counter.pieces import ACE, BET, Bytes, Integers, Shoe, Tables, card_at, inlined
from deucejack.lab.counter.tables import LONGEST_ROUND, MOST_HANDS

ACTIONS: tuple[Move, ...] = ("stand", "hit", "double", "split", "surrender", "insure", "decline")
"""By their numbers. The first two are those of Gymnasium's own Blackjack."""
STAND, HIT, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE, WAIT = range(8)
"""No agent can WAIT. It leaves a table alone while others are reset."""
PLAYING, INSURANCE, OVER = range(3)

Seat = Any
SEAT = np.dtype(
    [
        ("chance", np.uint64),
        # Places in the shoe: the round's first card, the next one, and how far two jobs have got.
        *((place, np.int16) for place in ("start", "at", "shuffled", "counted")),
        ("running", np.int16),  # of the cards counted, which include the face-down one
        ("left", np.int16, TEN),  # the others, by value
        *((small, np.uint8) for small in ("stage", "hand", "dealer", "up_card", "face_down")),
        ("owes_reward", np.bool_),
        ("won", np.int16),
        ("held", np.int8),
        ("active", np.int8),
        ("finished", np.int8, (MOST_HANDS, 2)),
        ("moves_made", np.int8),
        ("moves", np.uint8, LONGEST_ROUND),
    ],
    align=True,
)


class Sights(NamedTuple):
    """What an agent is shown, besides the count."""

    total: Bytes
    soft: Bytes
    legal: Bytes
    """By stage, up card and hand: a bit for each action."""
    full_shoe: Integers


class Results(NamedTuple):
    """Each has a row for every table."""

    observations: Integers
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    masks: NDArray[np.int8]
    unseen: Integers
    illegal: NDArray[np.bool_]


@made_of_pieces
def step(
    tables: Tables, sights: Sights, seats: Seat, shoes: Shoe, actions: Bytes, results: Results
) -> None:
    """A table whose reward has been collected deals again, whatever its action."""
    for table in range(len(seats)):
        seat = seats[table]
        shoe = Shoe(shoes.cards[table], shoes.running, shoes.picks, seat.finished)
        action = actions[table]
        ends = is_illegal = False
        if action == WAIT:
            if not seat.at:
                continue  # it has no cards to show, and a card of 0 would be out of bounds
        elif not seat.owes_reward:
            _deal(tables, shoe, seat)
        else:
            is_illegal = not sights.legal[seat.stage, seat.up_card, seat.hand] >> action & 1
            if seat.stage == PLAYING:
                _move(tables, sights, shoe, seat, STAND if is_illegal else action)
            elif seat.stage == INSURANCE:
                _answer_insurance(tables, seat, DECLINE if is_illegal else action)
            ends = seat.stage == OVER
            seat.owes_reward = not ends
        results.rewards[table] = seat.won * ends / BET
        results.terminated[table] = ends
        results.illegal[table] = is_illegal
        _count(tables, sights, shoe, seat)
        _show(tables, sights, seat, results, table)


# A round


@inlined
def _deal(tables: Tables, shoe: Shoe, seat: Seat) -> None:
    if seat.at > tables.most_dealt:
        seat.at = seat.shuffled = seat.counted = 0
    at = seat.start = seat.at
    if at + 4 > seat.shuffled:
        _more_cards(tables, shoe, seat, max(at + 4, tables.most_dealt))
    seat.up_card = card_at(shoe, at + 1)
    seat.face_down = card_at(shoe, at + 3)
    seat.hand = tables.dealt[1, card_at(shoe, at), card_at(shoe, at + 2)]
    seat.dealer = tables.dealt[1, seat.up_card, seat.face_down]
    seat.at = at + 4
    seat.held = 1
    seat.active = seat.won = seat.moves_made = 0
    seat.owes_reward = True
    if seat.up_card == ACE:
        seat.stage = INSURANCE
    else:
        _peek(tables, seat)


@inlined
def _answer_insurance(tables: Tables, seat: Seat, move: int) -> None:
    _record(seat, move)
    if move == INSURE:
        seat.won = pieces.insurance_winnings(tables, seat.dealer)
    _peek(tables, seat)


@inlined
def _peek(tables: Tables, seat: Seat) -> None:
    seat.stage = PLAYING
    if pieces.ends_at_once(tables, seat.hand, seat.dealer):
        _end(seat, pieces.blackjack_winnings(tables, seat.hand, seat.dealer))


@inlined
def _move(tables: Tables, sights: Sights, shoe: Shoe, seat: Seat, move: int) -> None:
    """Goes on until the player has a choice, or the round is over."""
    _record(seat, move)
    if move == SURRENDER:
        _end(seat, pieces.SURRENDER_WIN)
        return
    seat.held += move == SPLIT
    while True:
        if move == SPLIT:
            second = _draw(tables, shoe, seat)
            seat.hand = tables.dealt[seat.held, card_at(shoe, seat.start), second]
        elif move != STAND:
            seat.hand = tables.after_hit[seat.hand, _draw(tables, shoe, seat)]
        if move in (HIT, SPLIT) and sights.legal[PLAYING, seat.up_card, seat.hand]:
            return
        seat.finished[seat.active, 0] = tables.score[seat.hand]
        seat.finished[seat.active, 1] = 2 * BET if move == DOUBLE else BET
        seat.active += 1
        if seat.active == seat.held:
            break
        move = SPLIT  # the next hand of a split begins as the first did
    while True:
        end, won = pieces.showdown(tables, shoe, seat.held, seat.dealer, seat.at)
        if end <= seat.shuffled:
            break
        _more_cards(tables, shoe, seat, end)
    seat.at = end
    _end(seat, won)


@inlined
def _record(seat: Seat, move: int) -> None:
    seat.moves[seat.moves_made] = move
    seat.moves_made += 1


@inlined
def _end(seat: Seat, won: int) -> None:
    seat.won += won
    seat.stage = OVER


# The shoe


@inlined
def _draw(tables: Tables, shoe: Shoe, seat: Seat) -> pieces.Small:
    if seat.at == seat.shuffled:
        _more_cards(tables, shoe, seat, seat.at + 1)
    seat.at += 1
    return card_at(shoe, seat.at - 1)


@njit(_nrt=False)  # type: ignore[call-overload, untyped-decorator]  # rare, so compiled just once
def _more_cards(tables: Tables, shoe: Shoe, seat: Seat, end: int) -> None:
    start, seat.shuffled, seat.chance = pieces.more_cards(
        tables, shoe, seat.start, end, seat.shuffled, seat.chance
    )
    if start != seat.start:  # the discards came back
        seat.at -= seat.start
        seat.start = seat.counted = 0


# What the agent sees


@inlined
def _count(tables: Tables, sights: Sights, shoe: Shoe, seat: Seat) -> None:
    if not seat.counted:
        seat.running = 0
        for value in range(TEN):
            seat.left[value] = sights.full_shoe[value]
    for place in range(seat.counted, seat.at):
        card = card_at(shoe, place)
        seat.left[np.uint8(card - 1)] -= 1
        seat.running += tables.tags[card]
    seat.counted = seat.at


@inlined
def _show(tables: Tables, sights: Sights, seat: Seat, results: Results, table: int) -> None:
    legal = sights.legal[seat.stage, seat.up_card, seat.hand]
    hidden = seat.stage != OVER
    running = seat.running - hidden * tables.tags[seat.face_down]
    row = pieces.row_of_count(tables, running, seat.at - hidden)
    observation = results.observations[table]
    observation[0] = sights.total[seat.hand]
    observation[1] = seat.up_card
    observation[2] = sights.soft[seat.hand]
    observation[3] = legal >> DOUBLE & 1
    observation[4] = legal >> SPLIT & 1
    observation[5] = legal >> SURRENDER & 1
    observation[6] = seat.stage
    observation[7] = np.int64(row) - tables.reach
    for action in range(WAIT):
        results.masks[table, action] = legal >> action & 1
    for value in range(TEN):
        results.unseen[table, value] = seat.left[value]
    results.unseen[table, np.uint8(seat.face_down - 1)] += hidden
