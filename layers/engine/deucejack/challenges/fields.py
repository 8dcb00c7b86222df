"""The fields of the challenge routes."""

from deucejack.api.fields import Field
from deucejack.challenges.ids import Ids
from deucejack.challenges.names import NAMES, TITLES
from deucejack.core.kinds import OneOf, Text, TrueOrFalse, WholeNumber
from deucejack.games.quiz import MOVES
from deucejack.storage.store import MOST_KEYS

TITLE = Field(
    "title",
    TITLES,
    f"What players see it called, in up to {TITLES.longest} characters as a reader counts them.",
    default="",
    example="Week 3",
)
SIZE = Field("size", WholeNumber(5, 50), "The number of questions.", default=10, example=10)
ID = Field(
    "id",
    Text(64, folded=True),
    "From challenge/create, or daily-YYYY-MM-DD.",
    example="CHALLENGE_ID",
)
ID_UNLESS_CODE: Field[str | None] = Field(
    ID.name, ID.kind, f"{ID.description} Required, unless code is given.", None, ID.example
)
CODE: Field[str | None] = Field(
    "code", Text(64), "A private challenge's code, in any letter case, in place of id.", None
)
REPLACES: Field[str | None] = Field(
    "replaces", Text(64), "If this is the current code, it ends now and another is made.", None
)
REPLACE = Field(
    "replace",
    TrueOrFalse(),
    "Withdraws every key, and gives a new one. Send a random Idempotency-Key with it, so that a "
    "retry with the withdrawn key gets the same answer.",
    default=False,
)
HOLD_ANSWERS = Field(
    "holdAnswers",
    TrueOrFalse(),
    "Whether verdicts and scores are kept from players until the host closes the challenge.",
    default=False,
    formerly=False,
)
NAME_TO_REMOVE = Field("name", NAMES.line, "A name on the board.", example="Team 4")
NAME: Field[str | None] = Field(
    "name",
    NAMES,
    f"Your name on the board, in up to {NAMES.longest} characters as a reader counts them. A "
    "private challenge requires it, and a daily refuses it.",
    default=None,
    example="Team 4",
)
QUESTION = Field(
    "question",
    WholeNumber(0),
    "Refused with stale-deal unless it is the current question's number.",
    example=1,
)
MOVE = Field("move", OneOf(MOVES), "One of the question's possibleMoves.", example="stand")
CHALLENGES = Field(
    "challenges",
    Ids(MOST_KEYS),
    "The ids of challenges that the session may have joined under an earlier release.",
    default=(),
)
BOARD_FORMAT = Field(
    "format",
    OneOf(("json", "csv", "full-csv")),
    "The form of the answer. full-csv, for the host, has every player's every move.",
    default="json",
    example="json",
)
PUBLIC = Field(
    "public", TrueOrFalse(), "Shows only what anyone may see, as for a projector.", default=False
)
