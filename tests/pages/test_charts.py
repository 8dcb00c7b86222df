"""The pages' charts, index plays, edges and presets, held to the engine's."""

import random
import re
from functools import partial

import pytest

from deucejack.blackjack.counting import HI_LO
from deucejack.blackjack.first_round import first_deals
from deucejack.blackjack.indices.typical_shoe import expected_unseen
from deucejack.blackjack.odds import solve
from deucejack.blackjack.planning.chart_player import chart_players_worth
from deucejack.blackjack.rules import Rules, every_rule_set
from deucejack.blackjack.solved import chart_rows, house_edge
from deucejack.games.casino.fields import rules_in
from deucejack.games.casino.views import rules_view

SEEDED = [Rules(), *random.Random(1).sample(list(every_rule_set()), 3)]
NO_PEEK = Rules(dealer_peeks=False)
RESPLIT = Rules(dealer_peeks=False, resplit_aces=True)


@pytest.fixture(scope="module")
def pages(shared_node):
    return partial(shared_node.call, "charts.js")


def test_every_set_has_the_engines_chart_and_edge(pages):
    every_set = list(every_rule_set())
    assert len(every_set) == 2 * 1440  # with each payout
    found = pages("chartsFor", [rules_view(one) for one in every_set])
    for rules, (chart, edge) in zip(every_set, found, strict=True):
        assert (chart, edge) == (chart_rows(rules), house_edge(rules)), rules


def first_choices(rules):
    """Each hand of two cards, with every move that it may have, and as if it had three."""
    for hand, up_card, _ in first_deals(rules.decks):
        if not hand.is_blackjack:
            yield hand, up_card, list(rules.moves_for(hand, up_card))
            if not hand.is_pair:
                yield hand, up_card, ["hit", "stand"]


@pytest.mark.parametrize("rules", SEEDED)
def test_the_right_play_at_any_count_is_all_but_the_exact_solvers(pages, rules):
    """A row has one index for all of its hands, so with few decks a hand may lose a little."""
    choices = random.Random(1).sample(list(first_choices(rules)), 150)
    counts = [-10, -5, 4, 9]
    positions = [{"cards": hand.cards, "upCard": up, "legal": legal} for hand, up, legal in choices]
    found = pages("movesIn", rules_view(rules), positions, counts)
    for (hand, up_card, legal), moves in zip(choices, found, strict=True):
        for count, move in zip(counts, moves, strict=True):
            unseen = expected_unseen(rules.decks, (*hand.cards, up_card), HI_LO, count + 0.5)
            values = solve(hand, up_card, rules, unseen, legal).ev
            assert max(values.values()) - values[move] < 0.05 / rules.decks, (hand, up_card, count)


def test_the_presets_differ_and_the_page_prices_an_hour_as_the_planner_does(pages):
    presets = {preset["name"]: rules_in(preset["rules"]) for preset in pages("presets")}
    assert len(set(presets.values())) == 6
    assert presets["United States"] == Rules()
    assert max(presets.values(), key=house_edge) == presets["Las Vegas, low stakes"]
    for rules in presets.values():
        words = pages("hourInWords", house_edge(rules), rules_view(rules), 10)
        assert f"about {-1000 * chart_players_worth(rules).mean:.2g} chips" in words


@pytest.mark.parametrize(
    ("rules", "cards", "up_card", "legal", "words"),
    [
        (NO_PEEK, "56", "T", None, r"Hit: the dealer may yet make blackjack \(8%\), and doubling"),
        (NO_PEEK, "88", "A", None, r"Hit: .* blackjack \(31%\), and splitting would risk a second"),
        (NO_PEEK, "88", "T", None, "Surrender: .* and splitting would risk a second"),
        (NO_PEEK, "54", "T", None, "Hit: no card can bust 9"),  # a peek would not double it either
        (NO_PEEK, "AA", "T", None, "Split: against a 10"),
        (Rules(), "56", "T", None, "Double: 11"),
        (RESPLIT, "AA", "A", ["stand", "split"], "Split: a split ace cannot hit, .* lose less"),
    ],
)
def test_the_coach_blames_a_late_blackjack_only_where_it_is_the_cause(
    pages, player, data_file, rules, cards, up_card, legal, words
):
    odds = player.ok("casino/odds", hand=",".join(cards), dealer=up_card, **rules_view(rules))
    values = {move: value for move, value in odds["ev"].items() if not legal or move in legal}
    position = {"cards": list(cards), "upCard": up_card, "unseen": [24] * 9 + [96], "bet": 10}
    assert re.match(words, pages("reason", values, odds["dealer"], position))


@pytest.mark.parametrize("decks", [1, 2, 4, 6, 8])
def test_the_felt_prints_the_depth_that_is_dealt(pages, decks):
    for penetration in range(50, 91):
        rules = Rules(decks=decks, penetration=penetration)
        printed = re.search(r"at\s(\d+)%", pages("rulesInWords", rules_view(rules)))
        assert (int(printed[1]) if printed else 75) == rules.as_dealt.penetration
