// Written by `make generate`, from the engine's rules and its count.

/** Each rule's words on the felt and in a chart's key, by its value. */
export const RULES = {
  decks: {"felt": {"1": "1 deck", "2": "2 decks", "4": "4 decks", "6": "6 decks", "8": "8 decks"}, "keys": {"1": "1", "2": "2", "4": "4", "6": "6", "8": "8"}},
  hitSoft17: {"felt": {"true": "Dealer hits soft 17", "false": "Dealer stands on soft 17"}, "keys": {"true": "H17", "false": "S17"}},
  doubleAfterSplit: {"felt": {"true": "Double after split", "false": "No double after split"}, "keys": {"true": "DAS", "false": "NDAS"}},
  surrender: {"felt": {"true": "Late surrender", "false": "No surrender"}, "keys": {"true": "LS", "false": "NS"}},
  blackjackPays: {"felt": {"3:2": "Blackjack pays 3 to 2", "6:5": "Blackjack pays 6 to 5"}},
  dealerPeeks: {"felt": {"true": "Dealer checks for blackjack", "false": "No hole card"}, "keys": {"false": "ENHC"}, "printedIfUnusual": true},
  doubleOn: {"felt": {"any": "Double on any two cards", "9-11": "Double on 9 to 11", "10-11": "Double on 10 to 11"}, "keys": {"9-11": "D9", "10-11": "D10"}, "printedIfUnusual": true},
  resplitAces: {"felt": {"true": "Resplit aces", "false": "No resplitting aces"}, "keys": {"true": "RSA"}, "printedIfUnusual": true},
  maxHands: {"felt": {"2": "Split to 2 hands", "3": "Split to 3 hands", "4": "Split to 4 hands"}, "keys": {"2": "SP2", "3": "SP3"}, "printedIfUnusual": true},
  penetration: {"printedIfUnusual": true},
};

/** The Hi-Lo count's tags, for an ace to a ten. */
export const HI_LO = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1];

/** Games that are typical of a place, with the rules that differ from the usual. */
export const PLACES = [
  {
    "name": "United States",
    "line": "Six decks. The dealer checks for blackjack before you play, and you may surrender.",
    "rules": {}
  },
  {
    "name": "Britain",
    "line": "Six decks. The dealer takes a second card only after you play, so their blackjack takes your doubles and splits too.",
    "rules": {
      "dealerPeeks": false,
      "hitSoft17": false,
      "surrender": false
    }
  },
  {
    "name": "Continental Europe",
    "line": "Six decks. The dealer takes a second card only after you play, and you may double only on 9, 10 or 11.",
    "rules": {
      "dealerPeeks": false,
      "doubleOn": "9-11",
      "hitSoft17": false,
      "maxHands": 3,
      "surrender": false
    }
  },
  {
    "name": "Australia",
    "line": "Eight decks in a shuffling machine. A dealer\u2019s blackjack takes only your first bet, which is dealt here as a check for blackjack.",
    "rules": {
      "decks": 8,
      "doubleOn": "9-11",
      "hitSoft17": false,
      "maxHands": 3,
      "penetration": 0,
      "surrender": false
    }
  },
  {
    "name": "Las Vegas, low stakes",
    "line": "Six decks. A blackjack pays only 6 to 5, which makes this the dearest game of the six.",
    "rules": {
      "blackjackPays": "6:5",
      "surrender": false
    }
  },
  {
    "name": "Reno",
    "line": "One deck. You may double only on 10 or 11, and not after a split.",
    "rules": {
      "decks": 1,
      "doubleAfterSplit": false,
      "doubleOn": "10-11",
      "surrender": false
    }
  }
];

/** What a chart player loses beyond the house edge with one deck. More divide it. */
export const CHART_PLAYERS_EXTRA = {"cutCard": 0.0018, "shufflingMachine": 0.0004};

/** A round's standard deviation by the chart, in bets. */
export const SWING_OF_A_ROUND = 1.15;
