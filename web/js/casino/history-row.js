// A round of casino Blackjack, as the History page lists it.

import { number } from "../lib/words.js";
import { choiceItem, choicesOf } from "./mistakes.js";
import { handResult, resultInWords } from "./words.js";

export const result = resultInWords;

export const cardRows = (deal) => [
  ...deal.hands.map((hand) => [
    hand.outcome ? `You: ${handResult(hand, deal.rules)}` : `You: bet ${number(hand.bet)}`,
    hand.cards,
  ]),
  ["Dealer", deal.dealer.cards],
  [`Bank ${number(deal.bank)}`, []],
];

export const mistakes = (deal) =>
  choicesOf(deal)
    .filter(({ cost }) => cost)
    .map(choiceItem);
