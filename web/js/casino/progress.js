// Casino Blackjack's part of the Progress page.

import { handValue } from "../lib/deck.js";
import { signed } from "../lib/words.js";
import { choiceItem, choicesOf as reviewed } from "./mistakes.js";

export const noun = "round";
export const method =
  "In chips. The dashed line is what your play deserved: the house edge on your opening bets, less what your mistakes gave away. The gap between the lines is luck, in the cards and in the shoe.";

const totalCost = (choices) => choices.reduce((sum, { cost }) => sum + cost, 0);

function kindOf({ cards, legal }) {
  if (legal.includes("insure")) return "Insurance";
  if (legal.includes("split")) return "Pairs";
  return handValue(cards).soft ? "Soft hands" : "Hard hands";
}

export const choicesOf = (deal) =>
  reviewed(deal).map((choice) => ({ ...choice, kind: kindOf(choice) }));
export const scoreOf = (deal) => deal.change;
export const deservedBy = (deal) => -deal.houseEdge * deal.bet - totalCost(reviewed(deal));
export const mistakeItem = choiceItem;

export function figures(result, deserved, choices) {
  // Rounded first, so that the figures add up as shown.
  const lost = totalCost(choices);
  const [mistakes, edge] = [-lost, deserved + lost].map((part) => Math.round(10 * part) / 10);
  return {
    Result: signed(result),
    Mistakes: signed(mistakes, 1),
    "House edge": signed(edge, 1),
    Luck: signed(result - mistakes - edge, 1),
  };
}
