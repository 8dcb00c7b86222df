// The exact values of a position for the cards that are unseen, and what they mean in words.

import type { Card, Schemas } from "../../api/types";
import { aRank, totalName, valueName } from "../../blackjack/cards";
import { DOING, exactHitOrStand } from "../../blackjack/reasons";
import type { Move, Position } from "../../blackjack/round";
import type { Rules } from "../../blackjack/rules";
import { insuranceValue } from "../../blackjack/strategy";
import { server } from "../../player/server";
import { capital, chips, percent, sum } from "../../text/words";

const TENS = 9; // their place among the unseen

/** In bets, for each legal move, in the order that settles ties. */
export type Values = Map<Move, number>;

/** Insurance has values alone. */
export type Odds = { values: Values; dealer?: Schemas["CasinoOddsDealer"] };

/** Null if the solver is out of reach. */
export async function oddsFor(
  { cards, upCard, legal }: Position,
  unseen: number[],
  rules: Rules,
): Promise<Odds | null> {
  if (legal.includes("insure"))
    return {
      values: new Map([
        ["decline", 0],
        ["insure", insuranceValue(unseen[TENS] / sum(unseen))],
      ]),
    };
  const odds = await server.ask("GET casino/odds", {
    hand: cards.map(valueName).sort().join(),
    dealer: valueName(upCard),
    unseen: unseen.join(),
    ...(rules as object),
  });
  if (!odds) return null;
  const values = Object.entries(odds.ev) as [Move, number][];
  return { values: new Map(values.filter(([move]) => legal.includes(move))), dealer: odds.dealer };
}

export const ranked = (values: Values): [Move, number][] =>
  [...values].sort(([, one], [, other]) => other - one);
export const bestOf = (values: Values): Move => ranked(values)[0][0];

/** How many bets the best move is worth more than this one. */
export const leadOver = (values: Values, move: Move): number =>
  ranked(values)[0][1] - (values.get(move) ?? 0);

/**
 * With no hole card: the double or split that would beat hitting and standing, but for the
 * second bet that a dealer's blackjack takes. Undefined if there is none.
 */
function spoiltByBlackjack(values: Values, cards: Card[], blackjack = 0) {
  if (!blackjack) return undefined;
  // A peek always splits these. The sum below misses eights, whose resplits stake a third bet.
  if (values.has("split") && "A8".includes(cards[0][0])) return "split";
  const valueOf = (move: Move) => values.get(move) ?? -Infinity;
  const withOneBet = Math.max(valueOf("hit"), valueOf("stand"));
  return (["split", "double"] as const).find((move) => valueOf(move) + blackjack > withOneBet);
}

function insuranceReason(unseen: number[], hidesCount: boolean) {
  const tens = unseen[TENS];
  const all = sum(unseen);
  const share = `${hidesCount ? `${percent(tens / all)} of the` : `${tens} of the ${all}`} unseen cards are worth ten`;
  return 3 * tens > all
    ? `Insure: the chart never does, but in this shoe ${share}, which is over a third.`
    : `Decline: insurance needs over a third, and only ${share}.`;
}

interface Circumstances extends Position {
  unseen: number[];
  bet: number;
  /** Undefined if the chart is out of reach. */
  chartSays?: Move;
  /** Keeps back how many cards are left. */
  hidesCount: boolean;
}

export function exactReason({ values, dealer }: Odds, facts: Circumstances): string {
  const { cards, upCard, unseen, bet, chartSays } = facts;
  if (!dealer) return insuranceReason(unseen, facts.hidesCount);
  const best = bestOf(values);
  const hand = totalName(cards);
  const up = aRank(upCard);
  if (chartSays && leadOver(values, chartSays) > 0) {
    const gain = chips(bet * leadOver(values, chartSays));
    return `${capital(best)}: the chart says ${chartSays}, but the cards left in this shoe make ${DOING[best]} better by ${gain}.`;
  }
  const earns = (values.get("split") ?? 0) > 0 ? "win more" : "lose less";
  if (!values.has("hit")) {
    return best === "split"
      ? `Split: a split ace cannot hit, and two hands ${earns} than standing on ${hand}.`
      : "Stand: a split ace cannot hit, and with the cards left, splitting again would do worse.";
  }
  if (best === "double")
    return `Double: ${hand} with one more card beats ${up} often enough to be worth twice the bet.`;
  if (best === "split")
    return `Split: against ${up}, two hands that each start with ${aRank(cards[0])} ${earns} than one ${hand}.`;
  const spoilt = spoiltByBlackjack(values, cards, dealer.blackjack);
  if (spoilt)
    return `${capital(best)}: the dealer may yet make blackjack (${percent(dealer.blackjack ?? 0)}), and ${DOING[spoilt]} would risk a second bet.`;
  if (best === "surrender")
    return `Surrender: however you play ${hand} against ${up}, you lose over half your bet on average.`;
  return exactHitOrStand(best, { cards, upCard, unseen, dealerBusts: dealer.bust });
}
