// The pages' strategies and their words, with the site's files to read them from.

import { strategyFor } from "../web/strategies.ts";
import { rightPlay } from "../../web/src/blackjack/strategy.ts";
import { exactReason } from "../../web/src/games/casino/odds.ts";

export { hourInWords } from "../../web/src/blackjack/edge.ts";
export { rulesInWords } from "../../web/src/blackjack/rules.ts";
import { PRESETS } from "../../web/src/blackjack/presets.ts";

export const presets = () => PRESETS;

export const chartsFor = (ruleSets) =>
  ruleSets.map(strategyFor).map(({ chart, houseEdge }) => [chart, houseEdge]);

export function movesIn(rules, positions, counts) {
  const strategy = strategyFor(rules);
  return positions.map((one) => counts.map((count) => rightPlay(strategy, one, count).move));
}

export const reason = (values, dealer, facts) =>
  exactReason({ values: new Map(Object.entries(values)), dealer }, facts);
