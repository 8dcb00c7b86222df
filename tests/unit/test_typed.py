"""Python's readers of cards and numbers, through those that call them."""

from decimal import Decimal

import pytest

from deucejack import Table, odds
from deucejack.api.fields import Field
from deucejack.blackjack.planning.stakes import HOURS
from deucejack.core.errors import Malformed
from deucejack.core.kinds import WholeNumber
from deucejack.games.casino.fields import CARDS, DEALER, HAND
from deucejack_local.cli.options import value_of
from deucejack_local.failure import Failure
from tests.support import typed_cases as cases

WHOLE = Field("number", WholeNumber(-(10**9), 10**9), "")


class AnyNumber:
    def read(self, raw):
        return float(raw) if isinstance(raw, Decimal) else None


def as_flag(text, kind):
    return value_of(WHOLE._replace(kind=kind), text)


def sent(field, text):
    try:
        return field.value_of(text)
    except Malformed:
        return None


def test_hours_may_have_their_unit():
    field = WHOLE._replace(kind=HOURS.kind)
    assert {text: sent(field, text) for text in cases.HOURS} == cases.HOURS


def test_a_field_reads_cards():
    assert {text: list(sent(HAND, text) or ()) for text in cases.CARDS} == cases.CARDS
    assert [text for text in cases.NOT_CARDS if sent(HAND, text) is not None] == []


def test_each_item_of_a_list_is_one_card():
    assert CARDS.value_of(["a♠", " 10 of hearts "]) == ("AS", "TH")
    assert [sent(HAND, [item, "5"]) for item in ("22", "AS 7H", "")] == [None] * 3


def test_a_1_by_itself_is_an_ace():
    assert [sent(DEALER, raw) for raw in ("1", 1, "A♦", "11", "7 7")] == [
        "A",
        "A",
        "AD",
        None,
        None,
    ]


def test_suits_as_symbols_serve_in_the_library_and_at_each_table(data_file, player):
    assert odds("A♠ 7♥", "9♦", seen="5♣") == odds("A,7", "9", seen="5")
    table = Table(cards="A♠ 9♦ 7♥ 5♣")
    table.deal()
    assert table.state["hands"][0]["cards"] == ["AS", "7H"]
    player.ok("session")
    for game in ("jack", "acey", "casino"):
        player.ok(f"{game}/start", cards="AS 9D 7H", key=game)
        assert player.send(f"{game}/start", cards="A♠ 9♦ 7♥", key=game).replayed


def test_a_field_reads_the_numbers_that_a_program_writes():
    whole = {text: meant if meant.is_integer() else None for text, meant in cases.NUMBERS.items()}
    read = whole | dict.fromkeys([*cases.BY_HAND, *cases.NOT_NUMBERS]) | {"1.000": 1}
    assert {text: sent(WHOLE, text) for text in read} == read


def test_a_flag_reads_numbers_as_people_type_them():
    read = cases.NUMBERS | cases.BY_HAND | cases.POWERS_OF_TEN | dict.fromkeys(cases.NOT_NUMBERS)
    assert {text: as_flag(text, AnyNumber()) for text in read} == read


@pytest.mark.parametrize("text", cases.AMBIGUOUS)
def test_a_flag_does_not_guess_what_a_point_means(text):
    with pytest.raises(Failure, match=f"{float(text):g} .* {text.replace('.', '')} "):
        as_flag(text, WHOLE.kind)
