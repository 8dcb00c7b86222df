// What the player has chosen for the casino. Each is null until they choose.

import * as v from "valibot";
import { type Ramp, USUAL_RAMP } from "../blackjack/counting";
import { BANK, BET, BET_OR_NONE } from "../blackjack/rules";
import { fitsIn, numberWithin } from "../text/typed";
import { recordOf, textLike } from "./merging";
import { Kept } from "./store";

const MOST_ROUNDS = 1000; // as many as Progress covers
const MOST_STEPS = 24; // of a ramp: more than the planner has true counts

/** As they were saved. `ownRules` has them completed. */
export const savedRules = new Kept<Record<string, unknown> | null>({
  key: "casino.rules",
  noun: "rules",
  schema: v.nullable(recordOf(/^/, v.unknown())),
  empty: null,
  isCarried: true,
});

/** A box's text, as it was typed. */
export const keptText = (key: string, empty: string, noun?: string): Kept<string> =>
  new Kept({ key, noun, schema: v.string(), empty, isCarried: true });

export const savedBank = keptText("casino.bank", "", "bank");
export const ownBank = (): number => numberWithin(BANK, savedBank.value) ?? BANK.default;
export const savedStake = keptText("casino.stake", `${BET.default}`);

export const STANDARDS = { chart: "The chart", exact: "The exact coach", count: "The count" };
export type Standard = keyof typeof STANDARDS;

/** Any name will do, since one that this release does not know is taken for the chart. */
export const savedStandard = new Kept<string | null>({
  key: "casino.standard",
  noun: "choice of coach",
  schema: v.nullable(v.pipe(v.string(), v.regex(/^[a-z-]{1,20}$/))),
  empty: null,
  isCarried: true,
});

export const asksForCount = new Kept({
  key: "count-check",
  schema: v.boolean(),
  empty: false,
  isCarried: true,
});

/** For practice as at a real table, where nobody adds up the cards for the player. */
export const hidesTotals = new Kept({
  key: "hides-totals",
  schema: v.boolean(),
  empty: false,
  isCarried: true,
});

/** What the player's moves are advised and judged by. One who is asked for the count is a counter. */
export function standard(): Standard {
  if (asksForCount.value) return "count";
  return savedStandard.value === "exact" || savedStandard.value === "count"
    ? savedStandard.value
    : "chart";
}

const Bets = v.pipe(
  v.array(
    v.pipe(
      v.number(),
      v.check((bet) => fitsIn(BET_OR_NONE, bet)),
    ),
  ),
  v.minLength(2),
  v.maxLength(MOST_STEPS),
);
const From = v.pipe(v.number(), v.integer(), v.minValue(-MOST_STEPS), v.maxValue(MOST_STEPS));

// In format 1, every ramp ran from 0 to +6.
const SavedRamp = v.variant("format", [
  v.object({ format: v.literal(1), bets: v.pipe(Bets, v.length(7)) }),
  v.object({
    format: v.literal(2),
    from: From,
    bets: Bets,
    plan: v.optional(textLike(/^[\w.%=&-]{1,800}$/)),
  }),
]);

export const savedRamp = new Kept<v.InferOutput<typeof SavedRamp> | null>({
  key: "casino.ramp",
  noun: "ramp",
  format: 2,
  schema: v.nullable(SavedRamp),
  empty: null,
  isCarried: true,
});

export function ownRamp(): Ramp {
  const saved = savedRamp.value;
  return saved ? { from: saved.format === 1 ? 0 : saved.from, bets: saved.bets } : USUAL_RAMP;
}

/** The query of the plan that the ramp came from, unless the player has changed it since. */
export const practisedPlan = (): string | undefined =>
  savedRamp.value?.format === 2 ? savedRamp.value.plan : undefined;

const RampsUsed = v.object({
  format: v.picklist([1, 2]),
  rounds: v.array(v.union([v.tuple([v.string(), Bets, From]), v.strictTuple([v.string(), Bets])])),
});

/** A bet is held to the ramp of its day, so that a new ramp never makes an old bet wrong. */
const rampsUsed = new Kept<v.InferOutput<typeof RampsUsed>>({
  key: "casino.ramps-used",
  format: 2,
  schema: RampsUsed,
  empty: { format: 2, rounds: [] },
});

const nameOf = (commitment: string) => commitment.slice(0, 12);

/** Null for a round that was not bet under the count's standard, in this browser. */
export function rampUsedIn(commitment: string): Ramp | null {
  const used = rampsUsed.value.rounds.findLast(([name]) => name === nameOf(commitment));
  return used ? { from: used[2] ?? 0, bets: used[1] } : null;
}

/** For the round that is about to be bet. An earlier try at it may have been under another standard. */
export function noteRampUsed(commitment: string): void {
  const isCounting = standard() === "count";
  if (!isCounting && !rampUsedIn(commitment)) return;
  rampsUsed.update(({ rounds }) => {
    const kept = rounds.filter(([name]) => name !== nameOf(commitment));
    if (isCounting) kept.push([nameOf(commitment), ownRamp().bets, ownRamp().from]);
    return { format: 2, rounds: kept.slice(-MOST_ROUNDS) };
  });
}
