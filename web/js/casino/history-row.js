// A round of casino Blackjack, as the History page lists it.

import { count, number } from "../lib/words.js";

export function result({ change }) {
  if (!change) return "You broke even.";
  return `You ${change > 0 ? "won" : "lost"} ${count(Math.abs(change), "chip")}.`;
}

export const cardRows = (deal) => [
  ...deal.hands.map((hand) => [`You, for ${number(hand.bet)}`, hand.cards]),
  ["Dealer", deal.dealer.cards],
  [`Bank ${number(deal.bank)}`, []],
];
