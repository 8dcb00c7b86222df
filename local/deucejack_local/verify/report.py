"""Checks a file's deals in order, and says what it found."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, groupby

from deucejack.core.errors import IllegalMove, Malformed
from deucejack.core.terminal import printable
from deucejack.games.saved import Discrepancy, SavedDeal, Unknown
from deucejack_local.verify.checks import check_deal, check_link, game_of
from deucejack_local.verify.pages import Page, read_pages


def verify_file(name: str) -> bool:
    pages = read_pages(name)
    entries = sorted(
        (deal for page in pages for deal in page.deals),
        key=lambda entry: (game_of(entry), entry.number),
    )
    verdicts: Counter[str] = Counter()
    for game, number, verdict, reason in chain(_judged(entries), _damaged(pages, entries)):
        verdicts[verdict] += 1
        print(printable(f"{game} deal {number}: {verdict}{reason}"))
    for line in _pages_left_out(pages):
        print(printable(line))
    unchecked = f", {verdicts['unchecked']} unchecked" if verdicts["unchecked"] else ""
    print(
        f"{verdicts['ok']} ok, {verdicts['unproved']} unproved, {verdicts['FAILED']} failed"
        f"{unchecked}. "
        "A deal that is ok is consistent. It is proved to you if you held its commitment before "
        "you chose its client seed."
        if verdicts
        else "This history holds no deals, so there was nothing to check."
    )
    # A server could make up a rule or some damage to escape the check, so neither is a success.
    return not verdicts["FAILED"] and not verdicts["unchecked"]


def _judged(entries: list[SavedDeal]) -> Iterator[tuple[str, int, str, str]]:
    for game, deals in groupby(entries, key=game_of):
        earlier = None
        for entry in deals:
            if entry != earlier:  # saved pages may overlap
                yield game, entry.number, *_judge(earlier, entry)
            earlier = entry


def _judge(earlier: SavedDeal | None, entry: SavedDeal) -> tuple[str, str]:
    try:
        shuffled = check_deal(entry)
        if earlier:
            check_link(earlier, entry)
    except Unknown as cause:
        return "unchecked", f": {cause}. Upgrade Deucejack to check it."
    except Discrepancy as discrepancy:
        return "FAILED", f": {discrepancy}"
    except (IllegalMove, Malformed, UnicodeError) as error:
        return "FAILED", f": the play breaks the rules: {error}"
    return ("ok", "") if shuffled else ("unproved", ": a practice deal, with stacked cards")


def _damaged(pages: list[Page], entries: list[SavedDeal]) -> Iterator[tuple[str, int, str, str]]:
    """Less any that another page holds, from before the damage."""
    lost = {(page.game, number) for page in pages for number in page.damaged}
    for game, number in sorted(lost - {(game_of(entry), entry.number) for entry in entries}):
        yield game, number, "unchecked", ": the server says that it is damaged, and left it out"


def _pages_left_out(pages: list[Page]) -> Iterator[str]:
    """Only each game's oldest page matters, since a hole between two pages breaks the chain."""
    filled = [page for page in pages if page.deals or page.damaged]
    filled.sort(key=lambda page: (page.game, page.oldest, not page.next))
    for game, ones in groupby(filled, key=lambda page: page.game):
        if (page := next(ones)).next:
            yield (
                f"Not seen: the {game} deals before deal {page.oldest}. "
                f"To check them too, add the page that cursor={page.next} gives."
            )
