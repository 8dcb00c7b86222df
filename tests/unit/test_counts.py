"""A count, as the library and `deucejack plan` are given it."""

import pytest

from deucejack import indices
from deucejack.blackjack.counting import COUNTS, HI_LO
from deucejack.library.counts import read_count

HALVES_DOUBLED = (-2, 1, 2, 2, 3, 2, 1, 0, -1, -2)
SILVER_FOX = (-1, 1, 1, 1, 1, 1, 1, 0, -1, -1)
ACE_FIVE = (-1, 0, 0, 0, 1, 0, 0, 0, 0, 0)
PUBLISHED = [*COUNTS.values(), HALVES_DOUBLED, SILVER_FOX, ACE_FIVE]


@pytest.mark.parametrize(
    "count",
    [
        "2-6:+1,T:-1,A:-1",
        "2 \N{EN DASH} 6 = +1; 7-9 = 0; 10-A = −1",
        "ace: -1 2-6: 1 t-k: -1",
        {"2-6": 1, "T": -1, "J": -1, "A": -1},
        dict(enumerate(HI_LO, start=1)),
    ],
)
def test_tags_may_name_their_cards(count):
    assert read_count(count) == HI_LO


@pytest.mark.parametrize("tags", PUBLISHED)
def test_a_list_is_read_ace_first_and_refused_ace_last_with_what_to_type(tags):
    assert read_count(tags) == tags
    with pytest.raises(ValueError, match="ace last") as refusal:
        indices(count=[*tags[1:], tags[0]])
    offered = str(refusal.value).partition("ace last, as ")[2].partition(". ")[0]
    assert read_count(offered) == tags


@pytest.mark.parametrize("name", COUNTS)
def test_each_named_count_is_balanced_and_can_be_asked_for(name):
    *others, ten = read_count(name.upper())
    assert (*others, ten) == COUNTS[name]
    assert sum(others) + 4 * ten == 0
    assert f'"{name}"' in indices.__doc__


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Zen Count", "zen"),
        ("the High-Low system", "hi-lo"),
        ("Hi-Opt I", "hi-opt-1"),
        ("HiOpt II", "hi-opt-2"),
        ("Omega \N{ROMAN NUMERAL TWO}", "omega-2"),
        ("Wong’s Halves", "halves"),
        ("2:½, 3-4:1, 5:1.5, 6:1, 7:.5, 9:-0.5, T-A:-1", "halves"),
    ],
)
def test_a_name_as_people_write_it(written, name):
    assert read_count(written) == COUNTS[name]


def test_a_list_that_is_as_good_either_way_is_read_ace_first():
    ace_neutral = (0, 1, 1, 1, 1, 1, 0, 0, -1, -1)
    assert read_count(ace_neutral) == ace_neutral


@pytest.mark.parametrize(
    ("count", "cause"),
    [
        ("2-7:+1,T:-1,A:-1", r"add up to \+4"),
        ("2-6:+1,T:-1,K:0,A:-1", "'K:0', a card worth 10 is given a second tag"),
        ("6-2:+1,T-A:-1", "upwards"),
        ("2,3,4:+1", "in '2', it must be cards and their tag"),
        ("2:0.3", "whole number or a half"),
        *((name, "unbalanced") for name in ("KO", "Knock-Out", "Red Seven", "UBZ II", "KISS III")),
        ("X:1", "'X' is neither a rank"),
    ],
)
def test_a_bad_count_is_refused_with_its_cause(count, cause):
    with pytest.raises(ValueError, match=cause):
        read_count(count)
