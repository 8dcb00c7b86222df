"""The pages' readers of cards and numbers, on the cases that Python's must pass too."""

from deucejack_local.server.site import WEB
from tests.pages.node import Thrown
from tests.support import typed_cases as cases


def read_by(node, module, name, texts):
    def read(text):
        try:
            return node.call(WEB / "src" / module, name, text)
        except Thrown:
            return None

    return {text: read(text) for text in texts}


def test_the_stacking_box_and_the_calculator_read_the_same_cards(node):
    assert read_by(node, "blackjack/cards.ts", "typedCards", cases.CARDS) == cases.CARDS
    assert read_by(node, "blackjack/typed-hand.ts", "typedRanks", cases.CARDS) == cases.CARDS


def test_what_is_no_card_is_left_to_be_refused(node):
    ranks = set("A23456789TJQK")
    known = ranks | {rank + suit for rank in ranks for suit in "SHDC"}
    read = read_by(node, "blackjack/cards.ts", "typedCards", cases.NOT_CARDS)
    assert [text for text, cards in read.items() if set(cards) <= known] == []


def test_numbers_are_read_as_people_type_them(node):
    refused = [*cases.NOT_NUMBERS, *cases.AMBIGUOUS, *cases.POWERS_OF_TEN]
    read = cases.NUMBERS | cases.BY_HAND | dict.fromkeys(refused)
    assert read_by(node, "text/typed.ts", "numberIn", read) == read
    assert read_by(node, "text/typed.ts", "hoursIn", cases.HOURS) == cases.HOURS
