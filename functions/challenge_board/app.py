from deucejack.api.endpoint import Needs, endpoint
from deucejack.api.request import Request
from deucejack.api.response import Answer, Csv
from deucejack.challenges.board import board
from deucejack.challenges.fields import BOARD_FORMAT, ID
from deucejack.challenges.spreadsheet import board_csv
from deucejack.challenges.views import ChallengeBoard


@endpoint("GET /challenge/board", ID, BOARD_FORMAT, needs=Needs.SESSION_IF_ANY)
def handler(request: Request) -> Answer[ChallengeBoard | Csv]:
    """Show how everyone who has finished a challenge did."""
    view = board(request)
    return Answer(board_csv(view) if request[BOARD_FORMAT] == "csv" else view)
