// Each rule, explained for a newcomer, with what it does to the house edge.
//
// An effect is the change, in points, when that rule alone of the usual game takes that value.
// tests/pages/test_charts.py holds each one to the chart files.

import { number } from "../lib/words.js";
import { depthDealt } from "./rule-words.js";

const CUT_STEP = 5;

/** Cuts that are deeper than the shoe allows all deal alike, so only one of them is offered. */
function isCutOffered(penetration, rules) {
  const depthAt = (share) => depthDealt({ ...rules, penetration: share });
  const isDeeperThanLast = depthAt(penetration) > depthAt(penetration - CUT_STEP);
  const isAsChosen = depthAt(penetration) === depthDealt(rules);
  return penetration % CUT_STEP === 0 && isDeeperThanLast && !isAsChosen;
}

export const DETAILS = {
  decks: {
    label: "Decks",
    meaning: "The decks are shuffled together, and dealt from a box called the shoe.",
    effects: [
      { value: 1, subject: "One deck", points: -0.56 },
      { value: 8, subject: "A shoe of eight", points: 0.03 },
    ],
  },
  blackjackPays: {
    label: "Blackjack pays",
    optionName: (pays) => pays.replace(":", " to "),
    meaning: "On a bet of 10, a blackjack wins 15 at 3 to 2, and only 12 at 6 to 5.",
    effects: [{ value: "6:5", subject: "Paying 6 to 5", points: 1.36 }],
  },
  dealerPeeks: {
    label: "Dealer checks for blackjack",
    meaning:
      "The dealer peeks at a face-down card, the hole card, before you play. With no hole card, a blackjack shows only afterwards, and takes your doubles and splits too. Where it takes only your first bet, as in much of Australia, leave this on: the right plays are those of a peek.",
    effects: [
      {
        value: false,
        alongside: { surrender: false },
        subject: "Without surrender, having no hole card",
        points: 0.11,
      },
    ],
  },
  hitSoft17: {
    label: "Dealer hits soft 17",
    meaning: "The dealer takes another card on a 17 in which an ace counts 11.",
    effects: [{ value: false, subject: "A dealer who stands", points: -0.2 }],
  },
  surrender: {
    label: "Surrender",
    meaning:
      "You may give up your first two cards for half your bet. With no hole card, you may not against an ace.",
    effects: [{ value: false, subject: "Going without", points: 0.09 }],
  },
  doubleOn: {
    label: "Double on",
    optionName: (on) => (on === "any" ? "Any two cards" : on.replace("-", " to ")),
    meaning: "Some tables let you double only on these totals, with no ace counted as 11.",
    effects: [
      { value: "9-11", subject: "A limit of 9 to 11", points: 0.11 },
      { value: "10-11", subject: "A limit of 10 to 11", points: 0.2 },
    ],
  },
  doubleAfterSplit: {
    label: "Double after split",
    meaning: "You may double a hand that came from splitting a pair.",
    effects: [{ value: false, subject: "Going without", points: 0.14 }],
  },
  maxHands: {
    label: "Split to",
    optionName: (hands) => `${hands} hands`,
    meaning: "If a split hand makes another pair, you may split again, up to this many hands.",
    effects: [
      { value: 3, subject: "A limit of three", points: 0.01 },
      { value: 2, subject: "A limit of two", points: 0.05 },
    ],
  },
  resplitAces: {
    label: "Resplit aces",
    meaning: "A split ace gets just one card, but if that is an ace you may split again.",
    effects: [{ value: true, subject: "Allowing it", points: -0.07 }],
  },
  penetration: {
    label: "Shuffle",
    optionName: (penetration, { decks }) =>
      penetration ? `After ${depthDealt({ decks, penetration })}%` : "Every round",
    isOffered: isCutOffered,
    meaning:
      "A cut card marks how much of the shoe is dealt before a shuffle. A round needs 26 cards, so a small shoe cannot be dealt as far. A shuffling machine shuffles every round, so counting cards is no use. Neither changes the edge, but a round costs a little more with a cut card.",
    effects: [],
  },
};

function effectInWords({ subject, points }) {
  const size = `${number(Math.abs(points), 2)} points`;
  return points > 0 ? `${subject} adds ${size}.` : `${subject} takes off ${size}.`;
}

export const explanationOf = (name) =>
  [DETAILS[name].meaning, ...DETAILS[name].effects.map(effectInWords)].join(" ");
