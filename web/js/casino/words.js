// Casino Blackjack's hands and results, in words.

import { aRank, handValue, rankName, totalName } from "../lib/deck.js";
import { count, signed } from "../lib/words.js";
import { valueName } from "./chart.js";
import { payoutOf } from "./rules.js";

export const DOING = {
  hit: "hitting",
  stand: "standing",
  double: "doubling",
  split: "splitting",
  surrender: "surrendering",
  insure: "insuring",
  decline: "declining",
};

export function positionInWords({ cards, upCard, legal }) {
  const pair = `a pair of ${rankName(valueName(cards[0])).toLowerCase()}s`;
  return `${legal.includes("split") ? pair : totalName(cards)} against ${aRank(upCard)}`;
}

export function handResult(hand, rules) {
  const names = { blackjack: "Blackjack", win: "Win", lose: "Lose", surrender: "Surrender" };
  if (hand.outcome === "draw") return "Push";
  return `${hand.total > 21 ? "Bust" : names[hand.outcome]} ${signed(payoutOf(hand, rules))}`;
}

function causeOf({ hands, dealer }) {
  const [{ total, outcome }, theirs] = [hands[0], handValue(dealer.cards).total];
  if (theirs === 21 && dealer.cards.length === 2)
    return outcome === "draw" ? "You both have blackjack." : "The dealer has blackjack.";
  if (outcome === "blackjack") return "Blackjack!";
  if (outcome === "surrender") return "You surrender.";
  if (hands.length === 1 && total > 21) return `You bust with ${total}.`;
  if (hands.every((hand) => hand.total > 21)) return "Every hand busts.";
  if (theirs > 21) return `The dealer busts with ${theirs}.`;
  return hands.length > 1
    ? `The dealer has ${theirs}.`
    : `Your ${total} to the dealer’s ${theirs}.`;
}

export function resultInWords(state) {
  const { change, insurance } = state;
  const net = change
    ? `${change > 0 ? "win" : "lose"} ${count(Math.abs(change), "chip")}`
    : "break even";
  return `${causeOf(state)} ${insurance ? "With insurance, you" : "You"} ${net}.`;
}
