"""Rounds with no hole card, limits on doubling and splitting, resplit aces and a cut card."""

import pytest

from deucejack.blackjack.coach import advice, reviewed
from deucejack.blackjack.round import new_game
from deucejack.blackjack.rules import CHOICES, Rules
from deucejack.core.errors import IllegalMove
from deucejack.games.casino.views import position_view
from tests.unit.test_casino import SEEDS, played

THREE_ACES = "AS 6H AD TC AH 9S KD 5C 4H"


@pytest.mark.parametrize(
    ("cards", "moves", "change", "outcomes"),
    [
        ("6S TH 5D AC TD", "double", -20, "lose"),
        ("8S TH 8D AC 3S TD TS", "split double stand", -30, "lose lose"),
        ("TS TH 6D AC", "surrender", -5, "surrender"),
        ("TS AH 6D KC 9S", "insure hit", 0, "lose"),
        ("TS AH 9D 7C", "insure stand", 5, "win"),
        ("AS TH KD AC", "", 0, "draw"),
        ("AS AH KD KC", "insure", 10, "draw"),
        ("AS TH KD 7C", "", 15, "blackjack"),
        ("AS TH AD AC KS KD", "split", -20, "lose lose"),
    ],
)
def test_with_no_peek_a_round_pays(cards, moves, change, outcomes):
    game = played(cards, moves, dealer_peeks=False)
    assert (game.change, " ".join(game.outcomes)) == (change, outcomes)
    assert " ".join(game.shoe.dealt) == cards


@pytest.mark.parametrize(("up_card", "moves"), [("TH", ""), ("AH", "insure"), ("AH", "decline")])
def test_with_no_peek_nothing_gives_the_dealers_second_card_away(up_card, moves):
    games = [
        played(f"8S {up_card} 8D {card}", moves, dealer_peeks=False) for card in ("AC", "KC", "5C")
    ]
    first, *others = [(position_view(game, ended=False), advice(game)) for game in games]
    assert others == [first, first]
    assert first[0]["change"] is None


@pytest.mark.parametrize(
    ("cards", "moves", "rules", "legal"),
    [
        ("TS AH 6D 7C", "decline", {"dealer_peeks": False}, "hit stand double"),
        ("AS 6H 8D TC", "", {"double_on": "9-11"}, "hit stand surrender"),
        ("AS 6H 9D TC", "", {"double_on": "10-11"}, "hit stand surrender"),
        ("5S 6H 3D TC", "", {"double_on": "9-11"}, "hit stand surrender"),
        ("5S 6H 4D TC", "", {"double_on": "9-11"}, "hit stand double surrender"),
        ("5S 6H 4D TC", "", {"double_on": "10-11"}, "hit stand surrender"),
        ("5S 6H 6D TC", "", {"double_on": "10-11"}, "hit stand double surrender"),
        ("5S 6H 7D TC", "", {"double_on": "10-11"}, "hit stand surrender"),
        ("8S 6H 8D TC 2S", "split", {"double_on": "10-11"}, "hit stand double"),
        ("8S 6H 8D TC AS", "split", {"double_on": "9-11"}, "hit stand"),
        ("8S 6H 8D TC 8H", "split", {"max_hands": 2}, "hit stand double"),
        ("8S 6H 8D TC 8H 8C", "split", {"max_hands": 3}, "hit stand double split"),
        ("8S 6H 8D TC 8H 8C", "split split", {"max_hands": 3}, "hit stand double"),
        (THREE_ACES, "split", {"resplit_aces": True}, "stand split"),
    ],
)
def test_the_legal_moves(cards, moves, rules, legal):
    assert " ".join(played(cards, moves, **rules).possible_moves) == legal


def test_aces_are_split_again():
    game = played(THREE_ACES, "split split", resplit_aces=True)
    assert [" ".join(hand.cards) for hand in game.hands] == ["AS 9S", "AH KD", "AD 5C"]
    assert (game.dealer.total, game.change) == (20, 0)


@pytest.mark.parametrize("move", ["hit", "double", "surrender"])
def test_a_split_ace_only_stands_or_splits(move):
    with pytest.raises(IllegalMove, match="You may stand or split"):
        played(THREE_ACES, f"split {move}", resplit_aces=True)


@pytest.mark.parametrize("want", [{"bank": 29}, {"max_hands": 2}, {"resplit_aces": False}])
def test_a_split_ace_that_cannot_be_split_again_has_no_choice(want):
    game = played(THREE_ACES, "split", **{"resplit_aces": True} | want)
    assert [" ".join(hand.cards) for hand in game.hands] == ["AS AH", "AD 9S"]
    assert game.deal_ended


def test_the_review_of_a_split_ace_compares_only_stand_and_split():
    first_pair = played("AS AH AD 7C AC", "decline", resplit_aces=True, dealer_peeks=False)
    assert advice(first_pair).best == "hit"
    again = first_pair.apply("split")
    ev = advice(again).ev
    assert list(ev) == ["stand", "split"]
    (judgement,) = reviewed(again, again.apply("stand")).review
    assert (judgement.best, judgement.ev_lost) == (
        "split",
        pytest.approx(ev["split"] - ev["stand"]),
    )


def test_two_hands_are_played_out():
    assert played("8S 6H 8D TC 8H TS 9D", "split stand stand", max_hands=2).change == 20


@pytest.mark.parametrize(("penetration", "most_dealt"), [(0, 0), (50, 156), (90, 280)])
def test_a_round_begins_only_before_the_cut_card(penetration, most_dealt):
    game = new_game(SEEDS, Rules(penetration=penetration), bank=10_000)
    dealt_before = []
    for number in range(200):
        while not game.deal_ended:
            game = game.apply("decline" if game.offers_insurance else "stand")
        will_shuffle = position_view(game, ended=True)["shoe"]["shuffleNext"]
        game = game.deal(SEEDS._replace(client_seed=str(number)))
        dealt_before.append(312 - len(game.terms.shoe.left))
        assert will_shuffle == (dealt_before[-1] == 0)
    assert most_dealt - 8 <= max(dealt_before) <= most_dealt


@pytest.mark.parametrize("decks", CHOICES["decks"])
def test_the_rules_as_dealt_shuffle_at_the_same_card_which_is_the_one_that_they_name(decks):
    size = 52 * decks
    for penetration in CHOICES["penetration"]:
        asked = Rules(decks=decks, penetration=penetration)
        cut, same_cut = (
            max(dealt for dealt in range(size) if not rules.must_shuffle(size - dealt))
            for rules in (asked, asked.as_dealt)
        )
        assert cut == same_cut
        assert abs(cut - size * asked.as_dealt.penetration / 100) < 1.1
