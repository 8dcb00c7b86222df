// A challenge's questions and answers, in words.

import { digitsToTell, number } from "../../lib/words.js";
import { rulesInWords } from "../rule-choice.js";
import { positionInWords } from "../words.js";

const HOUSE_RULES = "House rules · One deck · The dealer draws on 17 · Hit or stand";

/** A question or an answer, in the form that the drill's parts take. */
export const positionOf = ({ hand, dealer, possibleMoves, ev, best }) => ({
  cards: hand,
  upCard: dealer,
  legal: possibleMoves ?? Object.keys(ev),
  best,
});

export const handInWords = (asked) => positionInWords(positionOf(asked));
export const printFor = ({ game, rules }) =>
  game === "casino" ? rulesInWords(rules) : HOUSE_RULES;

export function verdictOn(answer, game) {
  const { move, best, evLost } = answer;
  if (move === best) return `Right: ${best} with ${handInWords(answer)}.`;
  const cost = `${number(evLost, digitsToTell(evLost, 0, 2))} of a ${game === "casino" ? "bet" : "win"}`;
  return `Wrong: with ${handInWords(answer)}, ${best} rather than ${move}. Cost: ${cost}.`;
}
