"""The fields that games have in common."""

from deucejack.api.fields import Field
from deucejack.core.kinds import OneOf, Text, WholeNumber

CLIENT_SEED = Field(
    "clientSeed",
    Text(64),
    "Your share of the shuffle, for one deal.",
    default="",
    example="lucky seven",
    schema_name="ClientSeed",
)
COMMITMENT: Field[str | None] = Field(
    "commitment",
    Text(128, folded=True),
    "Refused with stale-commitment unless it is the game's nextCommitment.",
    default=None,
    schema_name="CommitmentCheck",
)
DEAL: Field[int | None] = Field(
    "deal",
    WholeNumber(0),
    "Refused with stale-deal unless it is the current fairness.deal.",
    default=None,
    schema_name="DealCheck",
)
STEP: Field[int | None] = Field(
    "step",
    WholeNumber(0),
    "Refused with stale-deal unless it is the number of moves made so far in this deal.",
    default=None,
    schema_name="StepCheck",
)
STATS_FORMAT = Field(
    "format",
    OneOf(("text", "json")),
    "The form of the answer. A typed client needs json.",
    default="text",
    example="json",
)
