"""The checks on one deal: its commitment, its cards, the dealer's play and its result."""

from deucejack.games.acey_deucey import AceyDeucey, Spread
from deucejack.games.blackjack import Blackjack
from deucejack.games.cards import parse_card, require_one_deck
from deucejack.games.errors import IllegalMove, Malformed
from deucejack.games.hand import Hand
from deucejack.games.shuffle import SEED_BYTES, Shuffle, commitment_to
from deucejack_local.verify.entry import Discrepancy, Entry


def check_deal(entry: Entry) -> bool:
    """Raise at the first fact that fails. Otherwise say whether the seeds alone chose the cards."""
    if entry.game not in _REPLAYS:
        raise Discrepancy(f"game should be {' or '.join(_REPLAYS)}")
    server_seed = _server_seed(entry)
    entry.expect("commitment", "fairness.commitment", commitment_to(server_seed))
    practice = entry.get("practice", bool)
    if practice and "stacked" not in entry.data:
        return False  # a state does not say which cards were stacked, so it cannot be replayed
    try:
        stacked = entry.get("stacked", list) if "stacked" in entry.data else []
        cards = tuple(parse_card(str(card)) for card in stacked)
        require_one_deck(cards)
        if cards and not practice:
            raise Discrepancy("card order: cards were stacked in a game not marked as practice")
        if practice and not cards and entry.game == Blackjack.name:
            raise Discrepancy("card order: marked as practice, but no cards were stacked")
        client_seed = entry.get("fairness.clientSeed", str)
        _REPLAYS[entry.game](entry, Shuffle(server_seed, client_seed, cards))
    except (IllegalMove, Malformed, UnicodeError) as error:
        raise Discrepancy(f"the play breaks the rules: {error}") from None
    return not cards


def _server_seed(entry: Entry) -> bytes:
    if entry.raw("fairness.serverSeed") is None:
        raise Discrepancy("server seed: not shown, so this deal had not ended when it was saved")
    try:
        seed = bytes.fromhex(entry.get("fairness.serverSeed", str))
    except ValueError:
        seed = b""
    if len(seed) != SEED_BYTES:
        raise Discrepancy(f"server seed: it should be {2 * SEED_BYTES} hex digits")
    return seed


def _replay_blackjack(entry: Entry, shuffle: Shuffle) -> None:
    game = Blackjack.start(shuffle, shuffle.stacked)
    for _ in entry.get("user.cards", list)[2:]:
        game = game.hit()
    entry.expect("card order", "user.cards", list(game.user.cards))
    if entry.get("whoseTurn", str) != "user":
        game = game.stand().decide()
    shown = entry.get("computer.cards", list)
    agree = all(seen == due for seen, due in zip(shown, game.computer.cards, strict=False))
    entry.expect(
        "dealer's play" if agree else "card order", "computer.cards", [*game.computer.cards]
    )
    _check_total(entry, "user", game.user)
    _check_total(entry, "computer", game.computer)
    entry.expect_result(game.winner or "abandoned")
    if entry.raw("winner") != "none":
        entry.expect("result", "winner", game.winner or "none")


def _check_total(entry: Entry, side: str, hand: Hand) -> None:
    entry.expect("total", f"{side}.total", hand.total)
    entry.expect("total", f"{side}.soft", hand.soft)


def _replay_acey_deucey(entry: Entry, shuffle: Shuffle) -> None:
    spread = Spread.dealt_from(shuffle)
    for place in ("left", "middle", "right", "pair"):
        entry.expect("card order", place, getattr(spread, place))
    starting_bank = entry.get("tally.startingBank", int)
    game = AceyDeucey(shuffle, spread, bank_before(entry), starting_bank)
    if entry.raw("bet") is not None:
        game = game.bet(entry.get("bet", int))
    entry.expect("result", "outcome", game.outcome)
    entry.expect("result", "change", game.change)
    entry.expect_result(game.outcome or "abandoned")
    entry.expect("bank", "tally.net", game.bank - starting_bank)
    if opens_its_game(entry):
        entry.expect("bank", "bank", starting_bank + (game.change or 0))


def bank_before(entry: Entry) -> int:
    return entry.get("bank", int) - (0 if entry.raw("change") is None else entry.get("change", int))


def opens_its_game(entry: Entry) -> bool:
    return entry.get("tally.deals", int) == (entry.raw("bet") is not None)


_REPLAYS = {Blackjack.name: _replay_blackjack, AceyDeucey.name: _replay_acey_deucey}
