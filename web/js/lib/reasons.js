// Why to hit or stand, in one plain sentence, for either Blackjack.

import { aRank, handValue, totalName } from "./deck.js";
import { percent } from "./words.js";

export function whyHitOrStand(best, cards, upCard, dealerBusts) {
  const [{ total, soft }, hand] = [handValue(cards), totalName(cards)];
  const busts = (only) =>
    `${aRank(upCard)} busts the dealer ${only}${percent(dealerBusts)} of the time`;
  if (best === "stand") {
    return total >= 17
      ? `Stand: another card would do ${hand} more harm than good.`
      : `Stand: ${busts("")}, so let the dealer take the risk.`;
  }
  return soft || total <= 11
    ? `Hit: no card can bust ${hand}, and it is too weak to stand on against ${aRank(upCard)}.`
    : `Hit: ${busts("only ")}, too seldom to stand on ${hand}.`;
}
