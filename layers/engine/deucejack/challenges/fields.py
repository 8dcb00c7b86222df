"""The fields of the challenge routes."""

from deucejack.api.fields import Field
from deucejack.api.kinds import OneOf, Text, WholeNumber
from deucejack.challenges.names import Label
from deucejack.games.quiz import MOVES

TITLE = Field(
    "title", Label(60, may_be_blank=True), "What players see it called.", "", example="Week 3"
)
SIZE = Field("size", WholeNumber(5, 50), "The number of questions.", default=10, example=10)
ID = Field(
    "id",
    Text(64, folded=True),
    "From challenge/create, or daily-YYYY-MM-DD.",
    example="CHALLENGE_ID",
)
NAME: Field[str | None] = Field(
    "name",
    Label(24),
    "Your name on the board. A private challenge requires it, and a daily refuses it.",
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
BOARD_FORMAT = Field(
    "format", OneOf(("json", "csv")), "The form of the answer.", default="json", example="json"
)
