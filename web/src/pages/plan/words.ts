// A plan's figures, as the page writes them.

import { ROUNDS_AN_HOUR } from "../../blackjack/edge";
import { number, signed } from "../../text/words";
import type { Plan } from "./asking";

export const money = (amount: number): string =>
  number(amount, Number(amount.toFixed(2)) % 1 ? 2 : 0);

export const hoursInWords = (hours: number): string =>
  `${hours % 1 ? hours : number(hours)} hour${hours === 1 ? "" : "s"}`;

const digitsFor = (amount: number) => (Math.abs(amount) < 9.95 ? 1 : 0);
export const about = (amount: number): string => number(amount, digitsFor(amount));
export const gain = (amount: number): string => signed(amount, digitsFor(amount));

/** Only a certainty is 0% or 100%. */
export function chance(share: number): string {
  if (share > 0 && share < 0.001) return "under 0.1%";
  if (share < 1 && share > 0.99) return "over 99%";
  return `${number(100 * share, share && share < 0.0995 ? 1 : 0)}%`;
}

export const hourOf = ({ mean, sd }: Pick<Plan, "mean" | "sd">, unit: number) => ({
  win: mean * unit * ROUNDS_AN_HOUR,
  swing: sd * unit * Math.sqrt(ROUNDS_AN_HOUR),
});

export const loses = ({ high }: Plan): boolean => high < 0;
export const wins = ({ low }: Plan): boolean => low > 0;

/** Null if their intervals overlap. Two that win go by SCORE, which weighs the risk as well. */
export function betterOf(one: Plan, other: Plan): Plan | null {
  const byScore = one.score !== null && other.score !== null;
  const isAbove = (upper: Plan, lower: Plan) =>
    byScore ? Number(upper.scoreLow) > Number(lower.scoreHigh) : upper.low > lower.high;
  if (isAbove(one, other)) return one;
  return isAbove(other, one) ? other : null;
}
