"""Index plays, solved for a table's own rules."""

import re
from functools import lru_cache
from typing import Any

from deucejack.blackjack import kinds
from deucejack.blackjack.chart import pair_row, total_row, value_name
from deucejack.blackjack.indices.plays import ANY_HAND, IndexPlay, counted_move
from deucejack.blackjack.indices.remaining import remaining_plays
from deucejack.blackjack.indices.solving import solve_indices
from deucejack.blackjack.planning.stakes import TRUE_COUNT
from deucejack.blackjack.rules import Move, Rules
from deucejack.blackjack.solved import chart_rows
from deucejack.core.cards import Card
from deucejack.core.errors import Malformed
from deucejack.core.hand import Hand
from deucejack.core.kinds import read_as
from deucejack.library.arguments import read_card, read_rules
from deucejack.library.counts import Count, read_count


def indices(rules: Rules | None = None, count: Count = "hi-lo") -> list[IndexPlay]:
    """The true counts at which to leave the chart, with the plays that win most first.

    `count` is "hi-lo", "hi-opt-1", "hi-opt-2", "omega-2", "zen" or "halves", or else tags such as
    "2-6:+1,T:-1,A:-1".

    >>> for play in indices(Rules(hit_soft_17=False))[:3]:
    ...     print(play)
    Any hand against A: insure from +3, or else decline
    Hard 16 against T: stand from 0, or else hit
    Hard 12 against 3: stand from +2, or else hit
    """
    rules = read_rules(rules)
    return solve_indices(rules, chart_rows(rules), read_count(count))


def read_plays(plays: Any, rules: Rules) -> list[IndexPlay]:
    """A caller's own, in the form that the chart's rows and columns have."""
    try:
        return [_read_play(play, rules) for play in plays]
    except Malformed as error:
        raise Malformed(f"Bad indices: {error}") from None


def _read_play(play: object, rules: Rules) -> IndexPlay:
    if not isinstance(play, IndexPlay):
        raise Malformed(f"each must be an IndexPlay, not {play!r:.40}.")
    rows = {_plain(row): row for row in (ANY_HAND, *chart_rows(rules))}
    if not (row := rows.get(_plain(str(play.hand)))):
        raise Malformed(
            f"a hand is a row such as 'Hard 16', 'T,T' or 'Any', not {play.hand!r:.40}."
        )
    up = value_name(read_card("up", play.up))
    move = read_as("move", kinds.MOVE, play.move)
    instead_of = read_as("instead_of", kinds.MOVE, play.instead_of)
    read = IndexPlay(row, up, move, instead_of, read_as("index", TRUE_COUNT, play.index))
    if row == ANY_HAND:
        possible = {"insure", "decline"} if up == "A" else set()
    else:
        possible = {"hit", "stand", "double", "surrender", *(["split"] if "," in row else [])}
    if move == instead_of or not {move, instead_of} <= possible:
        raise Malformed(f"no hand has the choice in '{read}'.")
    return read


def _plain(row: str) -> str:
    return re.sub(r"[\s,]", "", row.lower()).replace("1010", "tt")


def move_at(count: int, hand: Hand, up_card: Card, legal: tuple[Move, ...], rules: Rules) -> Move:
    """By Hi-Lo's plays, with the rare ones, just as the site's calculator has it."""
    if "decline" in legal:
        labels: tuple[str, ...] = ()
    else:
        labels = (total_row(hand), pair_row(hand)) if "split" in legal else (total_row(hand),)
    return counted_move(chart_rows(rules), _plays_for(labels, rules), hand, up_card, legal, count)


@lru_cache(maxsize=1024)
def _plays_for(labels: tuple[str, ...], rules: Rules) -> list[IndexPlay]:
    """Only the rows that are asked about are solved, since the whole chart takes seconds."""
    rows, ranked = chart_rows(rules), _hi_lo_plays(rules)
    rare = remaining_plays(rules, {label: rows[label] for label in labels}, ranked)
    return [play for play in ranked + rare if play.hand in (*labels, ANY_HAND)]


@lru_cache(maxsize=64)
def _hi_lo_plays(rules: Rules) -> list[IndexPlay]:
    return indices(rules)
