"""A practice game for the smoke test. The odds and the move each need NumPy to load."""

# Each is a route, its query, and text that the answer must have.
CHECKS = (
    ("GET /casino/odds", "hand=8,8&dealer=T", '"best": "split"'),
    ("GET /casino/plan", "ramp=2:4&hours=4", '"indices": 22'),
    ("POST /casino/start", "cards=6S,5H,5D,TC,2S,9H,8S,7H,8D,TD", '"practice": true'),
    ("POST /casino/move", "move=double", '"bank": 1020'),
    ("POST /casino/deal", "bet=20", '"cards": ["8S", "8D"]'),
    ("GET /casino/state", "", '"cards": ["8S", "8D"]'),
    ("GET /history", "game=casino", '"result": "win"'),
    ("GET /casino/stats", "", "Chips bet"),
)
