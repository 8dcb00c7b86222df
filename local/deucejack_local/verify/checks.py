"""The checks on a deal: its commitment, all that it shows against a replay, and its link."""

from typing import Any

from deucejack.core.cards import Card, parse_card
from deucejack.core.round import Round
from deucejack.core.seat import Seat
from deucejack.core.shuffle import SEED_BYTES, Shuffle, commitment_to
from deucejack.games import GAMES, module_of
from deucejack.games.game import game_named
from deucejack.games.saved import Discrepancy, Replayer, SavedDeal


def check_deal(saved: SavedDeal) -> bool:
    """Raise at the first fact that fails. Otherwise say whether the seeds alone chose the cards."""
    replayer = replayer_of(game_of(saved))
    server_seed = _server_seed(saved)
    saved.expect("commitment", "fairness.commitment", commitment_to(server_seed))
    shuffle = Shuffle(server_seed, saved.get("fairness.clientSeed", str), _stack(saved))
    _check_fields(saved, replayer.replay(saved, shuffle))
    return not shuffle.stacked


def _server_seed(saved: SavedDeal) -> bytes:
    if saved.raw("fairness.serverSeed") is None:
        raise Discrepancy("server seed: not shown, so this deal had not ended when it was saved")
    try:
        seed = bytes.fromhex(saved.get("fairness.serverSeed", str))
    except ValueError:
        seed = b""
    if len(seed) != SEED_BYTES:
        raise Discrepancy(f"server seed: it should be {2 * SEED_BYTES} hex digits")
    return seed


def _stack(saved: SavedDeal) -> tuple[Card, ...]:
    practice = saved.get("practice", bool)
    if "stacked" in saved.data:
        cards = saved.get("stacked", list)
    else:
        cards = replayer_of(game_of(saved)).dealt(saved) if practice else []
    if cards and not practice:
        raise Discrepancy("card order: cards were stacked in a game not marked as practice")
    return tuple(parse_card(str(card)) for card in cards)


def _check_fields(saved: SavedDeal, played: Round) -> None:
    name = game_of(saved)
    seat = Seat(played, saved.number, next_seed=b"")
    due = SavedDeal(dict(game_named(name).entry_view(seat, {"endedAt": "", "stacked": []})))
    for path, fact in replayer_of(name).facts.items():
        saved.expect(fact, path, due.raw(path))
    if "endedAt" in saved.data:
        saved.expect("result", "result", due.raw("result"))
    # A field that the file lacks is from a later release than the one that saved it.
    for field in [field for field in due.data if field in saved.data]:
        if field not in ("fairness", "endedAt", "stacked"):
            saved.expect(field, field, due.data[field])


def check_link(earlier: SavedDeal, saved: SavedDeal) -> None:
    if saved.number == earlier.number:
        raise Discrepancy("chain: this deal appears twice, with different contents")
    first, last = earlier.number + 1, saved.number - 1
    if first <= last:
        missing = f"deal {first} is" if first == last else f"deals {first} to {last} are"
        raise Discrepancy(f"gap in the chain: {missing} missing")
    promised = earlier.raw("fairness.nextCommitment")
    saved.expect(f"link to deal {earlier.number}", "fairness.commitment", promised)
    if saved.raw("fairness.commitment") == earlier.raw("fairness.commitment"):
        raise Discrepancy(f"chain: it reuses the server seed of deal {earlier.number}")
    replayer_of(game_of(saved)).check_link(earlier, saved)


def game_of(saved: SavedDeal) -> str:
    if named := saved.raw("game"):
        return str(named)
    return next((name for name in GAMES if replayer_of(name).owns_unnamed(saved)), "unnamed")


def brought_up_to_date(saved: SavedDeal) -> SavedDeal:
    name = game_of(saved)
    return replayer_of(name).brought_up_to_date(saved) if name in GAMES else saved


def replayer_of(name: str) -> Replayer[Any]:
    if name not in GAMES:
        raise Discrepancy(f"game should be {' or '.join(GAMES)}")
    replayer: Replayer[Any] = module_of(name, "replay").REPLAYER
    return replayer
