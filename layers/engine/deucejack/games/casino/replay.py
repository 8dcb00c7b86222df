"""Rebuilds a saved round of casino Blackjack from its seeds, its terms and its moves."""

import json

from deucejack.blackjack.chips import Chips, exactly, is_amount
from deucejack.blackjack.coach import reviewed
from deucejack.blackjack.round import CasinoRound, Terms, opening
from deucejack.blackjack.shoe import Shoe, full_shoe, shoe_of
from deucejack.core.errors import quoted
from deucejack.core.shuffle import Shuffle
from deucejack.games.casino import fields
from deucejack.games.saved import Discrepancy, Replayer, SavedDeal, Unknown


def _with_every_rule(saved: SavedDeal) -> SavedDeal:
    named = saved.raw("rules")
    if not isinstance(named, dict):
        return saved
    defaults = {rule.name: rule.default for rule in fields.RULES}
    return SavedDeal({**saved.data, "rules": defaults | named})


def _replay(saved: SavedDeal, shuffle: Shuffle) -> CasinoRound:
    terms = _terms(saved)
    game = opening(shuffle, terms)
    for move in saved.get("moves", list):
        game = reviewed(game, game.apply(move))
    if terms.number == 1:
        fields.BANK.value_of(terms.bank)
        saved.expect("shoe", "fairness.shoe", full_shoe(terms.rules.decks).digits)
        saved.expect("card order", "practice", bool(shuffle.stacked))
    return game


def _check_link(earlier: SavedDeal, saved: SavedDeal) -> None:
    terms = _terms(saved)
    if terms.number == 1:
        return  # a new game
    before = _terms(earlier)
    if earlier.raw("change") is None:
        raise Discrepancy(f"chain: it follows on from deal {earlier.number}, which was abandoned")
    saved.expect("chain", "round", before.number + 1)
    saved.expect("rules", "rules", earlier.raw("rules"))
    saved.expect("card order", "practice", before.practice)
    if terms.bank != (left := _chips(earlier, "bank")):
        raise Discrepancy(
            f"bank: it began with {terms.bank}, but deal {earlier.number} left {left}"
        )
    saved.expect("shoe", "fairness.shoe", _next_shoe(earlier, before).digits)
    if "stacked" in earlier.data and "stacked" in saved.data:
        used = len(earlier.get("dealt", list))
        saved.expect("card order", "stacked", earlier.get("stacked", list)[used:])


def _next_shoe(saved: SavedDeal, terms: Terms) -> Shoe:
    dealt = tuple(map(str, saved.get("dealt", list)))
    try:
        shoe = terms.shoe.dealing(Shuffle(b"", stacked=dealt), len(dealt))
    except (KeyError, ValueError):
        raise Discrepancy(f"shoe: deal {saved.number} shows a card that was not in it") from None
    return shoe.for_next_round(terms.rules)


def _chips(saved: SavedDeal, path: str) -> Chips:
    if is_amount(amount := saved.raw(path)):
        return amount
    raise Discrepancy(f"{path} should be whole chips or a half more, but is {json.dumps(amount)}")


def _terms(saved: SavedDeal) -> Terms:
    if unknown := saved.get("rules", dict).keys() - {rule.name for rule in fields.RULES}:
        raise Unknown(f"this release does not know the rule {quoted(min(unknown))}")
    rules = fields.rules_in(
        {rule.name: rule.value_of(saved.raw(f"rules.{rule.name}")) for rule in fields.RULES}
    )
    try:
        shoe = shoe_of(rules.decks, saved.get("fairness.shoe", str))
    except ValueError as error:
        raise Discrepancy(f"shoe: {error}") from None
    if shoe.is_spent(rules):
        raise Discrepancy(f"shoe: with {len(shoe.left)} cards it should have been refilled")
    if (number := saved.get("round", int)) < 1:
        raise Discrepancy("chain: round should be 1 or more")
    change = 0 if saved.raw("change") is None else _chips(saved, "change")
    bank = exactly(_chips(saved, "bank") - change)
    bet = fields.FIRST_BET.value_of(saved.raw("bet"))
    return Terms(rules, shoe, bank, bet, number, saved.get("practice", bool))


REPLAYER = Replayer(
    _replay,
    dealt=lambda saved: saved.get("dealt", list),
    facts={
        **dict.fromkeys(["dealt", "dealer.cards"], "card order"),
        **dict.fromkeys(["change", "hands", "insurance"], "result"),
        "shoe": "shoe",
        "review": "review",
    },
    check_link=_check_link,
    brought_up_to_date=_with_every_rule,
)
