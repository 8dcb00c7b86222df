// Written by `make generate`, from the engine's rules.

/** Each rule's words. An effect is the change to the usual edge, in points. */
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
