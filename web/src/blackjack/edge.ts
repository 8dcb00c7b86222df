// What a set of rules costs, in words. docs/solver.md has the method.

import { CHART_PLAYERS_EXTRA, SWING_OF_A_ROUND } from "../generated/casino";
import { count, number } from "../text/words";
import type { Rules } from "./rules";

export const ROUNDS_AN_HOUR = 100;
export const ABOUT_EVEN_BELOW = 0.0005;

/** The one that the course and the pocket card price, and that the planner opens on. */
export const AN_EVENING = { unit: 10, hours: 4 };

/** The share of each opening bet that a chart player loses, as an estimate. */
export function chartPlayersLoss(houseEdge: number, { decks, penetration }: Rules): number {
  const { cutCard, shufflingMachine } = CHART_PLAYERS_EXTRA;
  return houseEdge + (penetration ? cutCard : shufflingMachine) / decks;
}

/** In bets. About one time in three, luck moves the result further than this from the average. */
export const swingOver = (rounds: number): number => SWING_OF_A_ROUND * Math.sqrt(rounds);

/** Two figures are as many as these estimates can bear. */
export function roughly(amount: number, smallDigits = 1): string {
  const rounded = Number(amount.toPrecision(2));
  return number(rounded, rounded < 10 ? smallDigits : 0);
}

export function edgeInWords(houseEdge: number): string {
  const figure = houseEdge < ABOUT_EVEN_BELOW ? "about even" : `${number(100 * houseEdge, 2)}%`;
  return `House edge: ${figure}, with perfect play in the first round after a shuffle.`;
}

export function hourInWords(houseEdge: number, rules: Rules, stake: number): string {
  const loss = chartPlayersLoss(houseEdge, rules);
  const hour = `an hour of ${ROUNDS_AN_HOUR} rounds at ${count(stake, "chip")}`;
  const outcome =
    loss < ABOUT_EVEN_BELOW
      ? "comes out about even"
      : `costs about ${roughly(loss * stake * ROUNDS_AN_HOUR)} chips`;
  return `Played by the chart, ${hour} ${outcome} on average. That is an estimate, and luck swings far more.`;
}
