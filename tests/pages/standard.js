// The pages' standards, for comparison with the engine's.

import { strategyFor } from "../web/strategies.ts";
import { movesIn } from "./charts.js";

// These read a browser's globals as they load, which the imports above provide.
const load = (name) => import(`../../web/src/${name}.ts`);
const { rightPlayInWords } = await load("blackjack/reasons");
const { costOf, isFairToAsk, rightPlay } = await load("blackjack/strategy");
const { judgedBet, judgedChoices } = await load("games/casino/verdicts");
const { noteRampUsed, savedStandard } = await load("player/choices");

export function judgements(rules, positions) {
  const strategy = strategyFor(rules);
  return positions.map((position) => ({
    best: rightPlay(strategy, position).move,
    isFair: isFairToAsk(strategy, position),
    reason: rightPlayInWords(strategy, position),
    costs: position.legal.map((move) => costOf(strategy, move, position)),
  }));
}

export const countedMoves = (rules, positions, counts) => ({
  plays: strategyFor(rules).plays,
  moves: movesIn(rules, positions, counts),
});

/** On each bet and choice of these rounds, which were played under this standard. */
export function verdictsOn(rounds, standard) {
  const strategy = strategyFor(rounds[0].rules);
  savedStandard.set(standard);
  return rounds.map((round) => {
    noteRampUsed(round.fairness.commitment);
    return {
      bet: judgedBet(round, { standard }),
      choices: judgedChoices(round, strategy, { standard }),
    };
  });
}
