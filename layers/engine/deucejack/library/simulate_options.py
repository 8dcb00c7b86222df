"""What `simulate` takes, in Python and as a command."""

from deucejack.blackjack import chips, kinds
from deucejack.core.kinds import WholeNumber
from deucejack.core.option import Option

ROUNDS = Option("rounds", WholeNumber(2, 10**10), "Rounds for each strategy, in all.", 100_000)
TIME_LIMIT = Option(
    "time_limit",
    WholeNumber(1, 86_400),
    "Seconds that a strategy may take over one move or bet. Loading gets three times as long.",
    default=10,
)
BANK = Option("bank", kinds.BANK, "The chips that each evening starts with.", chips.DEFAULT_BANK)
MAX_BET = Option(
    "max_bet",
    kinds.BET._replace(low=chips.DEFAULT_BET),  # every evening opens with that
    "The table's limit. A larger bet is cut to it.",
    chips.MAX_BET,
)
EVENING_ROUNDS = Option("evening_rounds", WholeNumber(1, 100_000), "Rounds in an evening.", 200)
EVENINGS: Option[int | None] = Option(
    "evenings",
    WholeNumber(2, 10**8),
    "Evenings for each strategy. Default: enough to make up --rounds.",
    default=None,
)
