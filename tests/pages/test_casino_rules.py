"""The pages' own copy of the casino's rules, against fixed cases and against the engine."""

import random
from collections import Counter

import pytest

from deucejack.blackjack.rules import CHOICES, JSON_NAMES
from deucejack_local.server.site import SOURCE
from tests.pages.table import Table

NO_PEEK = {"dealerPeeks": False}
RESPLIT = {"resplitAces": True}
TRIED = {JSON_NAMES[name]: values for name, values in CHOICES.items()} | {
    # Weighted towards what is rare.
    "decks": [1, 1, 1, 2, 2, 4, 6, 8],
    "resplitAces": [True, True, False],
    "penetration": [0, 50, 51, 63, 75, 90],
}
RIGGED_RANKS = ["A", "AAAAT", "AA8TK", "8883A", "4455A6", "ATJQK"]
GAMES = 40
MOST_ROUNDS = 8


def play(node, rules, cards, moves=""):
    return node.call("casino_rounds.js", "play", rules, cards.split(), moves.split())


def test_a_dealer_with_no_hole_card(node):
    for cards, moves, change in [
        ("6S TH 5D AC TD", "double", -20),
        ("8S TH 8D AC 3S TD TS", "split double stand", -30),
        ("TS TH 6D AC", "surrender", -5),
        ("TS AH 6D KC 9S", "insure hit", 0),
        ("AS TH KD AC", "", 0),
        ("6S TH 5D AC TD", "hit", -10),
    ]:
        assert play(node, NO_PEEK, cards, moves)["change"] == change, (cards, moves)
    assert play(node, NO_PEEK, "TS AH 6D KC", "decline")["legal"] == ["hit", "stand", "double"]


def test_limits_on_doubling_mean_hard_totals_and_hold_after_a_split(node):
    assert play(node, {"doubleOn": "9-11"}, "AS 6H 8D TC")["legal"] == ["hit", "stand", "surrender"]
    for limit, totals in [("9-11", [9, 10, 11]), ("10-11", [10, 11])]:
        doubled = [
            4 + drawn
            for drawn in range(2, 10)
            if "double"
            in play(node, {"doubleOn": limit}, f"4S 6H 4D TC {drawn}H", "split")["legal"]
        ]
        assert doubled == totals


def test_resplit_aces(node):
    ended = play(node, RESPLIT, "AS 6H AD TC AH 9S KD 5C 4H", "split split")
    assert [hand["cards"] for hand in ended["hands"]] == [["AS", "9S"], ["AH", "KD"], ["AD", "5C"]]
    assert (ended["dealer"], ended["change"]) == (["6H", "TC", "4H"], 0)
    assert ended["offered"][1] == ["stand", "split"]
    assert play(node, RESPLIT | {"maxHands": 2}, "AS 6H AD TC AH AC 4H", "split")["change"] == -20


def test_two_hands_at_most(node):
    ended = play(node, {"maxHands": 2}, "8S 6H 8D TC 8H TS 9D", "split stand stand")
    assert (ended["offered"][1], ended["change"]) == (["hit", "stand", "double"], 20)


def rigged_cards(chance, decks):
    ranks = chance.choice(RIGGED_RANKS)
    wanted = [chance.choice(ranks) + chance.choice("SHDC") for _ in range(40)]
    return [card for at, card in enumerate(wanted) if wanted[:at].count(card) < decks]


def random_game(player, chance):
    """Every state of one game, from a small bank and a shoe that begins with pairs and aces."""
    rules = {name: chance.choice(values) for name, values in TRIED.items()}
    bank = chance.choice([25, 25, 35, 200])
    cards = rigged_cards(chance, rules["decks"])
    states = [player.ok("casino/start", **rules, bank=bank, cards=cards)]
    while moves := states[-1]["possibleMoves"]:
        if moves != ["deal"]:
            move = "split" if "split" in moves and chance.random() < 0.8 else chance.choice(moves)
            states.append(player.ok("casino/move", move=move))
        elif states[-1]["round"] < MOST_ROUNDS:
            bets = [bet for bet in (0, 5, 10, 10, 10, 15) if bet <= states[-1]["bank"]]
            states.append(player.ok("casino/deal", bet=chance.choice(bets)))
        else:
            break
    return states


def rarities_in(state):
    rules, hands, dealer = state["rules"], state["hands"], state["dealer"]
    is_late_blackjack = (
        not rules["dealerPeeks"] and len(dealer["cards"]) == 2 and dealer["total"] == 21
    )
    has_unsplit_aces = (
        rules["resplitAces"]
        and "stand" not in state["moves"]
        and state["change"] is not None
        and len(hands) > 1
        and any([card[0] for card in hand["cards"]] == ["A", "A"] for hand in hands)
    )
    is_shuffled = state["round"] > 1 and set(state["fairness"]["shoe"]) == {str(rules["decks"])}
    met = {
        "a blackjack takes splits": is_late_blackjack and len(hands) > 1,
        "a blackjack beats 21": is_late_blackjack
        and any((hand["total"], hand["outcome"]) == (21, "lose") for hand in hands),
        "late insurance wins": is_late_blackjack and state["insurance"],
        "a choice at a split ace": state["possibleMoves"] == ["stand", "split"],
        "no hand left for an ace": has_unsplit_aces and len(hands) == rules["maxHands"],
        "no chips left for an ace": has_unsplit_aces and len(hands) < rules["maxHands"],
        "half a chip": state["bank"] % 1,
        "insurance in halves": state["insurance"] % 1,
        "a draw while sitting out": not state["bet"] and len(hands[0]["cards"]) > 2,
        "a blackjack while sitting out": not state["bet"] and hands[0]["total"] == 21,
        "a machine": is_shuffled and rules["penetration"] == 0,
        "a shuffle": is_shuffled and rules["penetration"] > 0,
    }
    return {name: int(bool(is_met)) for name, is_met in met.items()}


def test_the_pages_agree_with_the_engine_under_random_rules(node, player):
    chance = random.Random(21)
    met = Counter()
    for _ in range(GAMES):
        states = random_game(player, chance)
        assert node.call("casino_rounds.js", "disputed", states) == []
        for state in states:
            met.update(rarities_in(state))
    assert min(met.values()) > 0, met


@pytest.mark.parametrize(("penetration", "fewest_left"), [(50, 52), (51, 51), (90, 26), (0, 104)])
def test_a_shoe_is_proved_up_to_its_cut_card_and_beyond(node, penetration, fewest_left):
    table = Table(node, "casino")
    table.start(decks=2, dealerPeeks=False, resplitAces=True, penetration=penetration)
    is_spent = False
    while not is_spent:
        table.finish_round()
        shoe = table.state["shoe"]
        is_spent = sum(shoe["unseen"]) < fewest_left
        assert (table.verdict["kind"], shoe["shuffleNext"]) == ("proved", is_spent)
        table.deal_on(bet=10)
    table.finish_round()
    assert (table.verdict["kind"], table.state["fairness"]["shoe"]) == ("proved", "2" * 52)


def test_a_late_blackjack_in_words(node, player):
    for cards, moves, words in [
        ("6S TH 5D AC TD", "double", "The dealer’s blackjack takes your doubled bet. You lose 20"),
        ("6S TH 5D AC TD", "hit", "The dealer’s blackjack beats your 21. You lose 10"),
        ("AS TH AD AC KS KD", "split", "The dealer’s blackjack beats every hand. You lose 20"),
        ("TS TH 6D AC", "surrender", "You surrender, so the dealer’s blackjack takes only half."),
        (
            "TS AH 6D KC 9S",
            "insure hit",
            "You bust with 25, and the dealer has blackjack. With insurance, you break even.",
        ),
        ("AS TH KD AC", "", "You both have blackjack. You break even."),
    ]:
        state = player.ok("casino/start", **NO_PEEK, cards=cards)
        for move in moves.split():
            state = player.ok("casino/move", move=move)
        assert node.call(SOURCE / "games/casino/words.ts", "resultInWords", state).startswith(words)


def test_with_no_peek_insurance_waits_for_the_end_of_the_round(node, player):
    def words(state):
        return node.call(SOURCE / "games/casino/words.ts", "insuranceInWords", state)

    def insured(cards, **rules):
        player.ok("casino/start", cards=cards, **rules)
        return player.ok("casino/move", move="insure")

    assert words(insured("TS AH 9D KC", **NO_PEEK)) == "Insurance of 5: not settled yet"
    assert words(insured("TS AH 9D 7C")) == "Insurance of 5: Lose −5"
    assert words(player.history("casino")[0]) == "Insurance of 5: never settled"
    for second_card, result in [("KC", "Win +10"), ("7C", "Lose −5")]:
        insured(f"TS AH 9D {second_card}", **NO_PEEK)
        assert words(player.ok("casino/move", move="stand")) == f"Insurance of 5: {result}"
