"""A practice game for the smoke test, which leaves the stats alone."""

# Each is a route, its query, and text that the answer must have.
CHECKS = (
    ("GET /acey/odds", "left=J&right=3", '"suggestedBet"'),
    ("POST /acey/start", "cards=JS,3H,7D,2C,KD,9S", '"practice": true'),
    ("POST /acey/bet", "amount=10", '"bank": 110'),
    ("POST /acey/deal", "", '"right": "KD"'),
    ("GET /acey/state", "", '"left": "2C"'),
    ("POST /acey/quit", "", '"over": true'),
    ("GET /history", "game=acey", '"result": "win"'),
    ("GET /acey/stats", "", "Bets won"),
)
