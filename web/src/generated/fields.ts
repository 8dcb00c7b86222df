// Written by `make generate`. The games, and what each route's fields may be.

export const GAMES = {"jack": "Blackjack", "acey": "Acey Deucey", "casino": "Casino Blackjack"} as const;

export const SITE_FIELDS = {
  "history": {
    "limit": {"min": 1, "max": 100, "default": 20},
  },
  "progress": {
    "version": {"min": 0, "max": 9007199254740992},
    "progress": {"maxBytes": 60000},
  },
} as const;

export const JACK_FIELDS = {
  "start": {
    "cards": {"maxItems": 52},
  },
  "stats": {
    "format": {"choices": ["text", "json"], "default": "text"},
  },
  "odds": {
    "dealerStandsOn": {"min": 17, "max": 18, "default": 18},
  },
} as const;

export const ACEY_FIELDS = {
  "start": {
    "bank": {"min": 1, "max": 1000000, "default": 100},
    "cards": {"maxItems": 90},
  },
  "bet": {
    "amount": {"min": 0, "max": 1000000},
  },
  "stats": {
    "format": {"choices": ["text", "json"], "default": "text"},
  },
  "odds": {
    "bank": {"min": 1, "default": 100},
  },
} as const;

export const CASINO_FIELDS = {
  "start": {
    "decks": {"choices": [1, 2, 4, 6, 8], "default": 6},
    "hitSoft17": {"default": true},
    "doubleAfterSplit": {"default": true},
    "surrender": {"default": true},
    "blackjackPays": {"choices": ["3:2", "6:5"], "default": "3:2"},
    "dealerPeeks": {"default": true},
    "doubleOn": {"choices": ["any", "9-11", "10-11"], "default": "any"},
    "resplitAces": {"default": false},
    "maxHands": {"choices": [2, 3, 4], "default": 4},
    "penetration": {"choices": [0, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90], "default": 75},
    "bank": {"min": 10, "max": 1000000, "default": 1000},
    "bet": {"min": 0, "max": 10000, "step": 5, "default": 10},
    "cards": {"maxItems": 104},
  },
  "move": {
    "move": {"choices": ["hit", "stand", "double", "split", "surrender", "insure", "decline"]},
  },
  "stats": {
    "format": {"choices": ["text", "json"], "default": "text"},
  },
  "odds": {
    "decks": {"choices": [1, 2, 4, 6, 8], "default": 6},
    "hitSoft17": {"default": true},
    "doubleAfterSplit": {"default": true},
    "surrender": {"default": true},
    "blackjackPays": {"choices": ["3:2", "6:5"], "default": "3:2"},
    "dealerPeeks": {"default": true},
    "doubleOn": {"choices": ["any", "9-11", "10-11"], "default": "any"},
    "resplitAces": {"default": false},
    "maxHands": {"choices": [2, 3, 4], "default": 4},
    "penetration": {"choices": [0, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90], "default": 75},
  },
  "plan": {
    "decks": {"choices": [1, 2, 4, 6, 8], "default": 6},
    "hitSoft17": {"default": true},
    "doubleAfterSplit": {"default": true},
    "surrender": {"default": true},
    "blackjackPays": {"choices": ["3:2", "6:5"], "default": "3:2"},
    "dealerPeeks": {"default": true},
    "doubleOn": {"choices": ["any", "9-11", "10-11"], "default": "any"},
    "resplitAces": {"default": false},
    "maxHands": {"choices": [2, 3, 4], "default": 4},
    "penetration": {"choices": [0, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90], "default": 75},
    "spread": {"min": 1, "max": 1000},
    "risk": {"min": 0.01, "max": 99},
    "sitOutBelow": {"min": -1000, "max": 1000},
    "unit": {"min": 0.01, "max": 1000000000000},
    "bankroll": {"min": 0.01, "max": 1000000000000},
    "hours": {"min": 0.01, "max": 100000},
    "tripBankroll": {"min": 0.01, "max": 1000000000000},
    "roundsPerHour": {"min": 1, "max": 10000},
  },
} as const;

export const CHALLENGE_FIELDS = {
  "create": {
    "size": {"min": 5, "max": 50, "default": 10},
    "holdAnswers": {"default": false},
  },
  "answer": {
    "question": {"min": 0},
    "move": {"choices": ["hit", "stand", "double", "split", "surrender"]},
  },
  "board": {
    "format": {"choices": ["json", "csv", "full-csv"], "default": "json"},
    "public": {"default": false},
  },
  "key": {
    "replace": {"default": false},
  },
} as const;

export const SESSION_FIELDS = {
  "delete": {
    "challenges": {"maxItems": 100},
  },
} as const;
