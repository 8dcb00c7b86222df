// Casino Blackjack's hands and results, in words.

import type { Schemas } from "../../api/types";
import { handName, handValue } from "../../blackjack/cards";
import { payoutOf } from "../../blackjack/round";
import { rulesOf, type State, unknownRuleIn } from "../../proof/games/casino";
import { count, number, signed } from "../../text/words";

const OUTCOMES = { blackjack: "Win", win: "Win", lose: "Lose", surrender: "Surrender" };

/** Its result, or its bet if it has none yet or an unknown rule may have changed what it pays. */
export function handInWords(hand: Schemas["CasinoHand"], state: State): string {
  if (!state.bet) return "Sat out";
  if (!hand.outcome || unknownRuleIn(state)) return `Bet ${number(hand.bet)}`;
  if (hand.outcome === "draw") return "Push";
  return `${hand.total > 21 ? "Bust" : OUTCOMES[hand.outcome]} ${signed(payoutOf(hand, rulesOf(state)))}`;
}

const hasBlackjack = (dealer: State["dealer"]) => handName(dealer.cards) === "blackjack";

/** A peek settles it as soon as it is bought. With no peek it waits for the end of the round. */
export function insuranceInWords(state: State & { result?: string }): string {
  const { insurance, dealer, change } = state;
  const bought = `Insurance of ${number(insurance)}`;
  if (unknownRuleIn(state)) return bought;
  if (change === null && !rulesOf(state).dealerPeeks)
    return `${bought}: ${state.result === "abandoned" ? "never settled" : "not settled yet"}`;
  if (hasBlackjack(dealer)) return `${bought}: Win ${signed(2 * insurance)}`;
  return `${bought}: Lose ${signed(-insurance)}`;
}

/** With no peek, the player may have played on before it was shown. */
function dealersBlackjackInWords({ hands, bet }: State) {
  const [{ total, outcome, bet: staked }] = hands;
  if (outcome === "draw") return "You both have blackjack.";
  if (outcome === "surrender") return "You surrender, so the dealer’s blackjack takes only half.";
  if (hands.length > 1) return "The dealer’s blackjack beats every hand.";
  if (total > 21) return `You bust with ${total}, and the dealer has blackjack.`;
  if (staked > bet) return "The dealer’s blackjack takes your doubled bet.";
  return total === 21 ? "The dealer’s blackjack beats your 21." : "The dealer has blackjack.";
}

function causeOf(state: State) {
  if (unknownRuleIn(state)) return "The round is over.";
  const { hands, dealer } = state;
  if (hasBlackjack(dealer)) return dealersBlackjackInWords(state);
  const { total, outcome } = hands[0];
  const dealerTotal = handValue(dealer.cards).total;
  if (outcome === "blackjack") return "Blackjack!";
  if (outcome === "surrender") return "You surrender.";
  if (hands.length === 1 && total > 21) return `You bust with ${total}.`;
  if (hands.every((hand) => hand.total > 21)) return "Every hand busts.";
  if (dealerTotal > 21) return `The dealer busts with ${dealerTotal}.`;
  return hands.length > 1
    ? `The dealer has ${dealerTotal}.`
    : `Your ${total} to the dealer’s ${dealerTotal}.`;
}

export function resultInWords(state: State): string {
  const { change, insurance, bet } = state;
  if (!bet) return "You sat this round out.";
  const net = change
    ? `${change > 0 ? "win" : "lose"} ${count(Math.abs(change), "chip")}`
    : "break even";
  return `${causeOf(state)} ${insurance ? "With insurance, you" : "You"} ${net}.`;
}
