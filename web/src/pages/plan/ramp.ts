// A plan's bets, in money.

import type { Schemas } from "../../api/types";
import type { Ramp } from "../../blackjack/counting";
import { STEP_COUNTS } from "../../generated/counter";
import { currencyIn, moneyIn, numberWithin } from "../../text/typed";

const ALWAYS_SHOWN = { from: 1, to: 6 };

export type Step = [trueCount: number, bet: number];

/** From a ramp as the route writes and reads it, in units or with a sign of money. */
export function stepsIn(text: string, unit: number): Step[] | null {
  const steps: Step[] = [];
  for (const step of text.split(/[ ,;]+(?=[^ ,;:]+:)/)) {
    const [count, amount = "", ...more] = step.split(":");
    const from = numberWithin(STEP_COUNTS, count);
    const bet = moneyIn(amount);
    if (from === null || !bet || more.length || steps.some(([other]) => other === from))
      return null;
    steps.push([from, currencyIn(amount) ? bet : Number((bet * unit).toFixed(2))]);
  }
  return steps.sort(([one], [other]) => one - other);
}

/** A step for every true count at which a bet may be chosen, from those at which it changes. */
export function everyStep<Bet>(
  steps: [number, Bet][],
  smallest: Bet,
  sitOutBelow: number | null,
): [number, Bet][] {
  const counts = steps.map(([from]) => from);
  const first = Math.max(sitOutBelow ?? -Infinity, Math.min(ALWAYS_SHOWN.from, ...counts));
  const last = Math.max(ALWAYS_SHOWN.to, ...counts);
  return Array.from({ length: last - first + 1 }, (_, at) => [
    first + at,
    steps.findLast(([from]) => from <= first + at)?.[1] ?? smallest,
  ]);
}

/** Where the bet rises. The route writes a ramp that never does as one step of one unit. */
export const risesIn = (ramp: string, unit: number): Step[] =>
  ramp === "0:1" ? [] : (stepsIn(ramp, unit) ?? []);

/** As the table keeps it. */
export function rampOf(steps: Step[], unit: number, plan: Schemas["CasinoPlan"]): Ramp {
  const { sitOutBelow } = plan;
  const chosen = everyStep(steps, unit, sitOutBelow);
  const [[first]] = chosen;
  const below = sitOutBelow === null ? [unit] : [0, ...Array(first - sitOutBelow).fill(unit)];
  return { from: first - below.length, bets: [...below, ...chosen.map(([, bet]) => bet)] };
}
