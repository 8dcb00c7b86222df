// A table's rules, as they are printed on its felt.

import { count } from "../lib/words.js";
import { FIELDS } from "./fields.js";

const CARDS_FOR_A_ROUND = 26;

/** The penetration, or less where so deep a cut would leave too few cards for a round. */
export const depthDealt = ({ decks, penetration }) =>
  Math.min(penetration, Math.ceil(100 - (100 * CARDS_FOR_A_ROUND) / (52 * decks)));

const ALWAYS_PRINTED = {
  blackjackPays: (pays) => `Blackjack pays ${pays.replace(":", " to ")}`,
  hitSoft17: (hits) => `Dealer ${hits ? "hits" : "stands on"} soft 17`,
  decks: (decks) => count(decks, "deck"),
  doubleAfterSplit: (may) => `${may ? "Double" : "No double"} after split`,
  surrender(may, { dealerPeeks }) {
    if (!may) return "No surrender";
    return dealerPeeks ? "Late surrender" : "Surrender except against an ace";
  },
};
const PRINTED_IF_UNUSUAL = {
  dealerPeeks: (peeks) => (peeks ? "Dealer checks for blackjack" : "No hole card"),
  doubleOn: (on) => `Double on ${on === "any" ? "any two cards" : on.replace("-", " to ")}`,
  resplitAces: (may) => (may ? "Resplit aces" : "No resplitting aces"),
  maxHands: (hands) => `Split to ${hands} hands`,
  penetration: (share) => (share ? `Cut card at ${share}%` : "Shuffling machine"),
};
const WORDS = { ...ALWAYS_PRINTED, ...PRINTED_IF_UNUSUAL };

const unbroken = (words) => words.replaceAll(" ", "\u00a0");

const asDealt = (rules) => ({ ...rules, penetration: depthDealt(rules) });

const inWords = (rules, isWanted) =>
  Object.keys(WORDS)
    .filter(isWanted)
    .map((name) => unbroken(WORDS[name](rules[name], rules)));

export function rulesInWords(chosen) {
  const rules = asDealt(chosen);
  const isPrinted = (name) => name in ALWAYS_PRINTED || rules[name] !== FIELDS.start[name].default;
  const printed = inWords(rules, isPrinted);
  // Insurance never varies, so on a phone's short lines it gives way to any rule that does.
  const hasRoom = printed.length === Object.keys(ALWAYS_PRINTED).length;
  return [...printed, ...(hasRoom ? [unbroken("Insurance pays 2 to 1")] : [])].join(" · ");
}

/** Each of these rules that is not as in `others`. */
export const differencesInWords = (rules, others) =>
  inWords(asDealt(rules), (name) => asDealt(rules)[name] !== asDealt(others)[name]);
