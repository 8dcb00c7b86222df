"""The checks between one deal and the next."""

from deucejack.games.acey_deucey import AceyDeucey
from deucejack_local.verify.deal import bank_before, opens_its_game
from deucejack_local.verify.entry import Discrepancy, Entry


def check_link(earlier: Entry, entry: Entry) -> None:
    if entry.number == earlier.number:
        raise Discrepancy("chain: this deal appears twice, with different contents")
    first, last = earlier.number + 1, entry.number - 1
    if first <= last:
        missing = f"deal {first} is" if first == last else f"deals {first} to {last} are"
        raise Discrepancy(f"gap in the chain: {missing} missing")
    promised = earlier.raw("fairness.nextCommitment")
    entry.expect(f"link to deal {earlier.number}", "fairness.commitment", promised)
    if entry.raw("fairness.commitment") == earlier.raw("fairness.commitment"):
        raise Discrepancy(f"chain: it reuses the server seed of deal {earlier.number}")
    if entry.game == AceyDeucey.name and not opens_its_game(entry):
        left = earlier.get("bank", int)
        if bank_before(entry) != left:
            raise Discrepancy(
                f"bank: it began with {bank_before(entry)}, but deal {earlier.number} left {left}"
            )
