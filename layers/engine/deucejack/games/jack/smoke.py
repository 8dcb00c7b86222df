"""A practice game for the smoke test, which leaves the stats alone."""

# Each is a route, its query, and text that the answer must have.
CHECKS = (
    ("GET /jack/odds", "hand=9,7&dealer=7", '"best": "stand"'),
    ("POST /jack/start", "cards=TS,TH,5D,7C,4S,AS", '"practice": true'),
    ("GET /jack/possiblemoves", "", "hit, stand"),
    ("POST /jack/move/hit", "", '"total": 19'),
    ("GET /jack/state", "", '"moves": ["hit"]'),
    ("POST /jack/move/stand", "", '"whoseTurn": "computer"'),
    ("POST /jack/won", "", "user"),
    ("GET /history", "game=jack", '"result": "user"'),
    ("GET /jack/stats", "", "Games played"),
)
