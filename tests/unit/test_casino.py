"""The casino's rules and shoe, with no API around them."""

import hmac
import re
from collections import Counter
from contextlib import nullcontext
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deucejack.blackjack.coach import reviewed
from deucejack.blackjack.odds import odds
from deucejack.blackjack.round import Terms, new_game, opening
from deucejack.blackjack.rules import Rules
from deucejack.blackjack.shoe import (
    composition_without,
    dealer_blackjack_chance,
    full_shoe,
    shoe_of,
)
from deucejack.core.cards import DECK
from deucejack.core.errors import IllegalMove
from deucejack.core.round import replay
from deucejack.core.shuffle import Shuffle
from deucejack.games.casino.views import position_view
from tests.support import oracle
from tests.support.rules import random_rules

SEEDS = Shuffle(bytes(32), "hello")
FOUR_HANDS = "8S 6H 8D TC 8H 8C 8S TS TD TH"


def played(cards, moves="", bank=1000, **rules):
    game = new_game(SEEDS, Rules(**rules), bank=bank, cards=tuple(cards.split()))
    return replay(game, moves.split())[-1]


@pytest.mark.parametrize(("decks", "cards"), [(6, "KD 2S 4D 7C 7D AS"), (1, "JH 3D QC 6C JS AD")])
def test_the_published_picks(decks, cards):
    assert " ".join(full_shoe(decks).dealing(SEEDS, 6).dealt) == cards


def test_stacked_cards_leave_the_shoe_and_count_in_the_picks():
    left = [card for card in DECK if card not in ("AS", "2S")]
    number = int.from_bytes(hmac.digest(bytes(32), b"hello:2", "sha256"))
    dealt = full_shoe(1).dealing(SEEDS._replace(stacked=("AS", "2S")), 3).dealt
    assert dealt == ("AS", "2S", left[number % 50])


@pytest.mark.parametrize(
    ("cards", "moves", "rules", "change", "outcomes", "dealer"),
    [
        ("AS 9H KD 7C", "", {}, 15, "blackjack", 16),
        ("AS 9H KD 7C", "", {"blackjack_pays": "6:5"}, 12, "blackjack", 16),
        ("5S KH 6D AC", "", {}, -10, "lose", 21),
        ("AS KH KD AC", "", {}, 0, "draw", 21),
        ("TS AH 9D KC", "insure", {}, 0, "lose", 21),
        ("AS AH KD 7C", "insure", {}, 10, "blackjack", 18),
        ("AS AH KD KC", "insure", {}, 10, "draw", 21),
        ("TS AH 8D 6C 4S", "decline stand", {}, -10, "lose", 21),
        ("TS AH 8D 6C", "decline stand", {"hit_soft_17": False}, 10, "win", 17),
        ("TS TH 8D 7C", "stand", {}, 10, "win", 17),
        ("TS AH 6D 7C", "insure surrender", {}, -10, "surrender", 18),
        ("6S 5H 5D TC 2S 9H", "double", {}, 20, "win", 24),
        ("TS TH 6D 7C", "surrender", {}, -5, "surrender", 17),
        ("TS 6H 6D TC KD", "hit", {}, -10, "lose", 16),
        ("TS 6H 6D TC 5D 5C", "hit", {}, 0, "draw", 21),
        ("AS 6H AD TC KS 5D 4H", "split", {}, 0, "win lose", 20),
        ("AS 6H AD TC AH AC TH", "split", {}, 20, "win win", 26),
        ("KS 6H TD TC AH AC 4H", "split", {}, 20, "win win", 20),
        (
            "8S 6H 8D TC 3S TD 8H TS 9S 2D",
            "split double split stand stand",
            {},
            10,
            "win draw lose",
            18,
        ),
    ],
)
def test_examples(cards, moves, rules, change, outcomes, dealer):
    game = played(cards, moves, **rules)
    assert (game.change, game.bank) == (change, 1000 + change)
    assert type(game.change) is int
    assert (" ".join(game.outcomes), game.dealer.total) == (outcomes, dealer)
    assert game.shoe.dealt == tuple(cards.split())


def test_split_hands_get_their_second_cards_in_turn():
    cards = "8S 6H 8D TC 3S TD 8H TS 9S 2D"
    assert [hand.cards for hand in played(cards, "split").hands] == [("8S", "3S"), ("8D",)]
    ended = played(cards, "split double split stand stand")
    assert [" ".join(hand.cards) for hand in ended.hands] == ["8S 3S TD", "8D TS", "8H 9S"]
    assert ended.bets == (20, 10, 10)


@pytest.mark.parametrize(
    ("cards", "moves", "terms", "legal"),
    [
        ("8S 6H 8D TC", "", {}, "hit stand double split surrender"),
        ("8S 6H 8D TC", "", {"bank": 10}, "hit stand surrender"),
        ("8S 6H 8D TC", "", {"bank": 19, "surrender": False}, "hit stand"),
        ("8S 6H 8D TC 2S", "hit", {}, "hit stand"),
        ("8S AH 8D 5C", "", {"bank": 15}, "insure decline"),
        ("8S AH 8D 5C", "", {"bank": 14}, "decline"),
        ("8S AH 8D 5C", "insure", {"bank": 24}, "hit stand surrender"),
        ("8S AH 8D 5C", "insure", {"bank": 25}, "hit stand double split surrender"),
        (FOUR_HANDS, "split", {"double_after_split": False}, "hit stand split"),
        (FOUR_HANDS, "split", {"bank": 29}, "hit stand"),
        (FOUR_HANDS, "split split split", {}, "hit stand double"),
    ],
)
def test_legal_moves(cards, moves, terms, legal):
    assert " ".join(played(cards, moves, **terms).possible_moves) == legal


@pytest.mark.parametrize(
    ("cards", "move", "facts"),
    [
        ("8S 6H 8D TC", "split", "split bank hit stand surrender"),
        ("8S 6H 9D TC", "split", "split hit stand surrender"),
        ("AS 6H KD TC", "hit", "over hit"),
    ],
)
def test_a_refused_move_says_why(cards, move, facts):
    with pytest.raises(IllegalMove) as refusal:
        played(cards, move, bank=10)
    named = re.findall(r"\b(over|bank|hit|stand|double|split|surrender)\b", str(refusal.value))
    assert named == facts.split()


@pytest.mark.parametrize(
    ("bank", "bet", "refusal"),
    [
        (10, 10, None),
        (10_000, 10_000, None),
        (20_000, 10_010, r"10,000.* 10010\b"),
        (100, -50, r"multiple of 5 .* -50\b"),
        (100, 12, r"multiple of 5 .* 12\b"),
        (100, 5, None),
        (9.5, 0, r"broke.* 9\.5 chips"),
        (19, 20, r"\b20\b.* bank .*\b19\b"),
        (9, 10, r"broke.* 9 chips"),
    ],
)
def test_the_tables_limits(bank, bet, refusal):
    with pytest.raises(ValueError, match=refusal) if refusal else nullcontext():
        assert new_game(SEEDS, bank=bank, bet=bet).bets == (bet,)


@pytest.mark.parametrize(
    ("bet", "cards", "moves", "rules", "change"),
    [
        (15, "AS 9H KD 7C", "", {}, 22.5),
        (15, "AS 9H KD 7C", "", {"blackjack_pays": "6:5"}, 18),
        (25, "TS TH 6D 7C", "surrender", {}, -12.5),
        (15, "TS AH TD 7C", "insure stand", {}, 7.5),
        (15, "TS AH TD KC", "insure", {}, 0),
        (15, "AS AH TD 7C", "insure", {}, 15),
        (10, "TS AH 6D 7C", "insure surrender", {}, -10),
    ],
)
def test_amounts_are_exact_and_a_whole_one_is_an_integer(bet, cards, moves, rules, change):
    for bank in (1000, 100.5):
        game = new_game(SEEDS, Rules(**rules), bank=bank, bet=bet, cards=tuple(cards.split()))
        state = position_view(replay(game, moves.split())[-1], ended=True)
        assert (state["change"], state["bank"]) == (change, bank + change)
        for name in ("change", "bank", "insurance"):
            assert isinstance(state[name], int) == (state[name] % 1 == 0)


@pytest.mark.parametrize(
    ("cards", "rules", "dealt"),
    [
        ("2S 6H 3D TC 9H AS 4C 5D", {}, 8),  # the seat draws to 19, and the dealer to 21
        ("AS AH 6D 9C", {}, 4),  # no insurance, and a soft 17 stands
        ("TS 6H 6D TC KH", {}, 5),  # the dealer need not draw against a bust
        ("AS 6H KD TC", {}, 4),
        ("2S AH 3D KC", {}, 4),
        ("TS AH 3D KC 4H", {"dealer_peeks": False}, 5),
    ],
)
def test_a_round_that_is_sat_out_is_dealt_to_its_end_and_counted(cards, rules, dealt):
    stacked = (*cards.split(), "2C", "2C")
    game = new_game(SEEDS, Rules(**rules), bet=0, cards=stacked)
    assert (game.face_up, game.moves, game.change, game.bank) == (stacked[:dealt], (), 0, 1000)
    assert (sum(game.unseen), game.stats) == (312 - dealt, Counter(gamesPlayed=1))


def test_the_next_round_carries_on_the_bet_the_stack_and_the_stats():
    first = new_game(SEEDS, bet=20, cards=("AS", "9H", "KD", "7C", "TS", "6H", "2D", "TC", "TH"))
    second = first.deal(SEEDS)
    assert (second.terms.number, second.bets, second.bank) == (2, (20,), 1030)
    assert (second.practice, second.face_up) == (True, ("TS", "6H", "2D"))
    assert first.deal(SEEDS, 50).bets == (50,)
    assert first.stats == Counter(gamesPlayed=1, rounds=1, chipsBet=20, net=30)
    assert second.stats == Counter()
    assert second.apply("hit").stats == Counter(rounds=1, chipsBet=20, net=-20)
    assert repr(second.apply("hit")) == "<Round 2: TS 2D TH against 6H TC>"
    with pytest.raises(IllegalMove, match=r"^This round is still in play\. You may hit or"):
        second.deal(SEEDS)


def test_the_face_down_card_is_unseen_until_the_round_ends():
    game = played("8S 6H 8D TC 2S 5C", "split", decks=1)
    assert repr(game) == "<Round 1: 8S 2S, 8D against 6H ??>"
    assert game.face_up == ("8S", "6H", "8D", "2S")
    assert game.unseen == (4, 3, 4, 4, 4, 3, 4, 2, 4, 16)
    assert played("AS 9H KD 7C", decks=1).unseen == (3, 4, 4, 4, 4, 4, 3, 4, 3, 15)


def test_a_shoe_as_it_is_stored_and_shown():
    shoe = full_shoe(2).dealing(SEEDS._replace(stacked=("2S", "KC")), 2)
    assert (shoe.digits, repr(shoe)) == (f"21{'2' * 49}1", "<Shoe with 102 of 104 cards left>")


def test_the_chance_of_a_dealers_blackjack():
    unseen = (1, 2, 0, 0, 0, 0, 0, 0, 3, 4)
    assert [dealer_blackjack_chance(up, unseen) for up in "AK9"] == [0.4, 0.1, 0]


def test_a_bank_is_topped_up_before_a_round_could_empty_it():
    dearest = 4 * 2 * 10_000 + 5_000  # four doubled hands, and insurance
    assert played("TS 6H 2D TC", bank=dearest - 1).topped_up().bank == 1_000_000
    assert played("TS 6H 2D TC", bank=500_000).topped_up().bank == 500_000


@pytest.mark.parametrize("digits", ["2" * 51, "2" * 51 + "3", "2" * 51 + "x"])
def test_digits_that_are_no_shoes(digits):
    with pytest.raises(ValueError, match=r"^it should be 52 digits from 0 to 2$"):
        shoe_of(2, digits)


def test_a_stacked_card_must_be_in_the_shoe():
    terms = Terms(Rules(decks=1), shoe_of(1, "0" + "1" * 51), 1000, 10)
    with pytest.raises(ValueError, match=r"^A stacked card is not in the shoe\.$"):
        opening(SEEDS._replace(stacked=("AS",)), terms)


@pytest.mark.parametrize(("decks", "fewest"), [(1, 26), (2, 26), (4, 52), (6, 78), (8, 104)])
def test_when_the_shoe_is_refilled(decks, fewest):
    enough = full_shoe(decks).dealing(SEEDS, 52 * decks - fewest)
    assert enough.for_next_round(Rules(decks=decks)).left == enough.left
    assert enough.dealing(SEEDS).for_next_round(Rules(decks=decks)) == full_shoe(decks)


def test_a_shoe_that_empties_takes_back_all_but_the_table():
    low = [card for card in DECK if card[0] in "A23" for _ in "12"] + ["4S", "4S"]
    shoe = shoe_of(2, "".join(str(low.count(card)) for card in DECK))
    stack = ("2S", "3S", "2S", "3S", "2H", "2H")
    game = opening(SEEDS._replace(stacked=stack), Terms(Rules(decks=2), shoe, 1000, 10))
    fell_back = False
    while not game.deal_ended:
        before, legal = game, game.possible_moves
        game = reviewed(game, game.apply("split" if "split" in legal else "hit"))
        if sum(before.unseen) < 13:  # the coach counts the discards as unseen
            unseen = composition_without(2, before.face_up)
            ev = odds(before.hand, "3", Rules(decks=2), unseen).ev
            ev = {move: value for move, value in ev.items() if move in legal}
            assert game.review[-1].best_ev == pytest.approx(max(ev.values()))
            fell_back = True
    assert fell_back
    assert Counter(game.shoe.dealt[:26]) == Counter(low)
    assert len(game.shoe.dealt) > 26
    assert Counter(DECK[at] for at in game.shoe.left) + Counter(game.shoe.dealt) == Counter(
        DECK * 2
    )
    assert position_view(game, ended=True)["shoe"]["unseen"] == list(
        composition_without(2, game.shoe.dealt)
    )


def test_the_true_count_of_an_empty_shoe_is_0():
    shoe = shoe_of(1, "".join(str(int(card in ("AS", "KS", "9H", "7C"))) for card in DECK))
    game = opening(
        SEEDS._replace(stacked=("AS", "9H", "KS", "7C")), Terms(Rules(decks=1), shoe, 10, 10)
    )
    assert position_view(game, ended=True)["shoe"] == {
        "unseen": [0] * 10,
        "runningCount": 0,
        "trueCount": 0,
        "shuffleNext": True,
    }


def chips_due(state):
    """Worked out from the cards alone."""
    theirs = oracle.total(state["dealer"]["cards"])
    their_blackjack = theirs == 21 and len(state["dealer"]["cards"]) == 2
    chips = state["insurance"] * (2 if their_blackjack else -1)
    for hand in state["hands"]:
        mine, bet = oracle.total(hand["cards"]), hand["bet"]
        if mine == 21 and len(hand["cards"]) == 2 and len(state["hands"]) == 1:
            win, stake = map(int, state["rules"]["blackjackPays"].split(":"))
            chips += 0 if their_blackjack else bet * win / stake
        elif "surrender" in state["moves"]:
            chips -= bet / 2
        elif mine > 21 or their_blackjack or mine < theirs <= 21:
            chips -= bet
        elif mine != theirs:
            chips += bet
    return chips


@pytest.mark.parametrize("cards", [FOUR_HANDS, "8S AH 8D 9C"])
def test_nothing_changes_a_round_that_has_been_handed_out(cards):
    game = played(cards)
    while not game.deal_ended:
        before = deepcopy(game)
        following = [game.apply(move) for move in game.possible_moves]
        position_view(game, ended=False)["rules"].clear()  # as a strategy might
        assert game == before
        assert position_view(game, ended=False)["rules"]["decks"] == 6
        game = min(following, key=lambda after: after.deal_ended)
    before = deepcopy(game)
    game.topped_up().deal(SEEDS)
    assert game == before


@settings(max_examples=100)
@given(
    st.integers(10, 400),
    st.randoms(use_true_random=True),
)
def test_chips_and_cards_are_conserved(bank, chance):
    rules = random_rules(chance)
    game = new_game(Shuffle(chance.randbytes(32)), rules, bank=bank)
    discards, net = Counter(), 0
    for _ in range(60):
        while not game.deal_ended:
            assert sum(game.bets) + game.insurance <= game.bank == bank + net
            legal = game.possible_moves
            game = game.apply("split" if "split" in legal else chance.choice(legal))
        state = position_view(game, ended=True)
        on_table = Counter(card for hand in (*game.hands, game.dealer) for card in hand.cards)
        discards += on_table
        net += game.change
        assert on_table == Counter(state["dealt"])
        assert Counter(DECK[at] for at in game.shoe.left) + discards == Counter(DECK * rules.decks)
        assert state["shoe"]["unseen"] == list(
            composition_without(rules.decks, discards.elements())
        )
        hi_lo = sum((card[0] in "23456") - (card[0] in "ATJQK") for card in discards.elements())
        assert state["shoe"]["runningCount"] == hi_lo
        assert game.change == chips_due(state)
        assert game.bank == bank + net >= 0
        if game.bank < 10:
            assert state["possibleMoves"] == []
            break
        if state["shoe"]["shuffleNext"]:
            discards.clear()
        bet = 10 * chance.randint(1, min(5, game.bank // 10))
        game = game.deal(Shuffle(chance.randbytes(32)), bet)
