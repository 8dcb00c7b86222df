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

/** Its words in the form. An effect is the change to the usual edge, in points. */
export const FORM = {
  decks: {"label": "Decks", "meaning": "The decks are shuffled together, and dealt from a box called the shoe.", "options": {}, "effects": [{"subject": "One deck", "points": -0.56}, {"subject": "A shoe of eight", "points": 0.03}]},
  hitSoft17: {"label": "Dealer hits soft 17", "meaning": "The dealer takes another card on a 17 in which an ace counts 11.", "options": {}, "effects": [{"subject": "A dealer who stands", "points": -0.2}]},
  doubleAfterSplit: {"label": "Double after split", "meaning": "You may double a hand that came from splitting a pair.", "options": {}, "effects": [{"subject": "Going without", "points": 0.14}]},
  surrender: {"label": "Surrender", "meaning": "You may give up your first two cards for half your bet. With no hole card, you may not against an ace.", "options": {}, "effects": [{"subject": "Going without", "points": 0.09}]},
  blackjackPays: {"label": "Blackjack pays", "meaning": "On a bet of 10, a blackjack wins 15 at 3 to 2, and only 12 at 6 to 5.", "options": {"3:2": "3 to 2", "6:5": "6 to 5"}, "effects": [{"subject": "Paying 6 to 5", "points": 1.36}]},
  dealerPeeks: {"label": "Dealer checks for blackjack", "meaning": "The dealer peeks at a face-down card, the hole card, before you play. With no hole card, a blackjack shows only afterwards, and takes your doubles and splits too. Where it takes only your first bet, as in much of Australia, leave this on: the right plays are those of a peek.", "options": {}, "effects": [{"subject": "Without surrender, having no hole card", "points": 0.11}]},
  doubleOn: {"label": "Double on", "meaning": "Some tables let you double only on these totals, with no ace counted as 11.", "options": {"any": "Any two cards", "9-11": "9 to 11", "10-11": "10 to 11"}, "effects": [{"subject": "A limit of 9 to 11", "points": 0.11}, {"subject": "A limit of 10 to 11", "points": 0.2}]},
  resplitAces: {"label": "Resplit aces", "meaning": "A split ace gets just one card, but if that is an ace you may split again.", "options": {}, "effects": [{"subject": "Allowing it", "points": -0.07}]},
  maxHands: {"label": "Split to", "meaning": "If a split hand makes another pair, you may split again, up to this many hands.", "options": {"2": "2 hands", "3": "3 hands", "4": "4 hands"}, "effects": [{"subject": "A limit of three", "points": 0.01}, {"subject": "A limit of two", "points": 0.05}]},
  penetration: {"label": "Shuffle", "meaning": "A cut card marks how much of the shoe is dealt before a shuffle. A round needs 26 cards, so a small shoe cannot be dealt as far. A shuffling machine shuffles every round, so counting cards is no use. Neither changes the edge, but a round costs a little more with a cut card.", "options": {}, "effects": []},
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
