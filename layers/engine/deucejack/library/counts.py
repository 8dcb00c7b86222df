"""Reads a count: by its name, as tags that name their cards, or as ten tags in a row."""

import re
from collections.abc import Iterable, Mapping
from typing import Any
from unicodedata import normalize

from deucejack.blackjack.counting import (
    COUNTS,
    HI_LO,
    Tags,
    balanced,
    over_a_deck,
    overlap,
    tags_text,
)
from deucejack.core.cards import RANKS, rank
from deucejack.core.errors import Malformed, either, quoted
from deucejack.core.hand import ACE, VALUES, points
from deucejack.core.kinds import CardOrRank, read_as
from deucejack.core.typed import narrowed, number_in

Count = str | Iterable[float] | Mapping[str, float] | Mapping[int, float]
"""A name such as "zen", tags by card such as "2-6:+1,T:-1,A:-1", or ten tags from ace to ten."""

LARGEST_TAG = 100

_BY_PLAIN_NAME = {name.replace("-", ""): tags for name, tags in COUNTS.items()}
_UNBALANCED = "ko|knockout|reko|red7|kiss[123]?|ubz2?|unbalancedzen2?|ustonss"
_SPELLINGS = {
    r"\b(the|count|system|wong(['’]?s)?)\b": "",
    "high": "hi",
    "low": "lo",
    "optimum": "opt",
    "seven": "7",
    r"[\W_]": "",
    "iii$": "3",
    "ii$": "2",
    "i$": "1",
}
TAGS_BY_CARD = f"tags that name their cards, as in {tags_text(HI_LO)}"


class CountKind:
    """
    >>> typed = ("Hi-Opt II", "hiopt2", "0 +1 1 2 2 1 1 0 0 −2", "2-3:1, 4-5:2, 6-7:1, 10:-2")
    >>> {CountKind().read(text) for text in typed}
    {(0, 1, 1, 2, 2, 1, 1, 0, 0, -2)}
    """

    def read(self, raw: object) -> Tags:
        text = narrowed(str(raw)).strip("(){}")
        if ":" in text or "=" in text:
            tags = _tags_by_card(text)
        else:
            tags = _tags_named(text) if text[:1].isalpha() else _tags_in_a_row(text)
        return balanced(tags)

    def schema(self) -> dict[str, Any]:
        return {"type": "string"}


def read_count(count: Count) -> Tags:
    if isinstance(count, Mapping):
        count = ",".join(f"{cards}:{tag}" for cards, tag in count.items())
    elif isinstance(count, Iterable) and not isinstance(count, str | bytes):
        count = " ".join(map(str, count))
    return read_as("count", CountKind(), count)


def _tags_named(text: str) -> Tags:
    name = normalize("NFKC", text).lower()
    for written, plain in _SPELLINGS.items():
        name = re.sub(written, plain, name)
    if re.fullmatch(_UNBALANCED, name):
        raise Malformed(
            f"{quoted(text)} is unbalanced: its tags do not add up to 0 over a deck, so it goes by "
            "the running count. Plans and indices go by the true count, so choose a balanced "
            "count, such as hi-lo."
        )
    if name not in _BY_PLAIN_NAME:
        raise Malformed(
            f"a name must be {either(COUNTS)}, not {quoted(text)}. Or give {TAGS_BY_CARD}."
        )
    return _BY_PLAIN_NAME[name]


def _tags_in_a_row(text: str) -> Tags:
    words = re.findall(r"""[^ ,;"'\[\]]+""", text)
    if len(words) != len(VALUES):
        raise Malformed(
            f"a list has 10 numbers from ace to ten, not {len(words)}. Or give {TAGS_BY_CARD}."
        )
    tags = tuple(map(_read_tag, words))
    ace_last = (tags[-1], *tags[:-1])
    # Every useful count leans as Hi-Lo does, so the reading that is closer to it makes more sense.
    is_closer = overlap(ace_last, HI_LO) > overlap(tags, HI_LO)
    if not over_a_deck(ace_last) and (is_closer or over_a_deck(tags)):
        raise Malformed(
            f"a list goes from ace to ten, which makes this {tags_text(tags)}. It makes better "
            f"sense with the ace last, as {tags_text(ace_last)}. Give the one that you mean, "
            "written so."
        )
    return tags


def _tags_by_card(text: str) -> Tags:
    tag_of: dict[int, float] = {}
    for part in re.findall("[^ ,;]+", re.sub(" ?([-:=]) ?", r"\1", text)):
        cards, *tags = re.split("[:=]", part)
        try:
            if len(tags) != 1:
                raise Malformed("it must be cards and their tag, as in 2-6:+1.")
            tag = _read_tag(tags[0])
            for card in _ranks_in(cards):
                if tag_of.setdefault(points(card), tag) != tag:
                    raise Malformed(f"a card worth {points(card)} is given a second tag.")
        except Malformed as error:
            raise Malformed(f"in {quoted(part)}, {error}") from None
    return tuple(tag_of.get(value, 0) for value in VALUES)


def _read_tag(text: str) -> float:
    tag = number_in(text, by_hand=True)
    if tag is None or abs(tag) > LARGEST_TAG or 2 * tag % 1:
        raise Malformed(
            f"a tag must be a whole number or a half, from -{LARGEST_TAG} to {LARGEST_TAG}, "
            f"not {quoted(text)}."
        )
    return float(tag) if tag % 1 else int(tag)


def _ranks_in(cards: str) -> str:
    """One rank, or a run of them. An ace may begin a run or end it.

    >>> [_ranks_in(cards) for cards in ("7", "A-3", "10-A")]
    ['7', 'A23', 'TJQKA']
    """
    ends = [rank(CardOrRank().read(end)) for end in cards.split("-", 1)]
    first, last = ends[0], ends[-1]
    if last == ACE != first:
        return RANKS[first - 1 :] + "A"
    if first > last:
        raise Malformed("a run of cards must go upwards, as in 2-6.")
    return RANKS[first - 1 : last]
