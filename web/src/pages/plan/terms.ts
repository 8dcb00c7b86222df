// What the player has asked the planner. The address holds all of it.

import { computed, signal } from "@preact/signals";
import { queryOf } from "../../api/client";
import { AN_EVENING } from "../../blackjack/edge";
import { choicesFor, completed, RULE_NAMES, type Rules } from "../../blackjack/rules";
import { WORTH } from "../../generated/counter";
import { choiceInLink, numberInLink, termInLink } from "../../player/link";
import { rulesInForce } from "../../player/rules-in-force";
import { query } from "../../player/tab";
import { hoursIn, moneyIn, percentIn, type Range } from "../../text/typed";
import { number, signed } from "../../text/words";
import { stepsIn } from "./ramp";
import { money } from "./words";

export const QUESTIONS = { evening: "An evening by the chart", counter: "Counting cards" };
export type Question = keyof typeof QUESTIONS;

/** By the route's name for each. `step` is what an arrow key adds. */
export const BOXES = {
  unit: { name: "The bet", min: 1, max: 100_000, step: 5, read: moneyIn },
  bankroll: { name: "The bankroll", min: 1, max: 1_000_000_000, step: 1000, read: moneyIn },
  risk: { name: "The risk", min: 0.1, max: 50, step: 1, read: percentIn },
  hours: { name: "The hours", min: 0.5, max: 1000, step: 1, read: hoursIn },
  tripBankroll: {
    name: "The money that you bring",
    min: 1,
    max: 1_000_000_000,
    step: 50,
    read: moneyIn,
  },
};
export type Box = keyof typeof BOXES;
export const SPREAD = { min: 2, max: 30 };
export const SITTING_OUT = [-3, -2, -1, 0, 1, 2, 3];

const AT_FIRST = { ...AN_EVENING, bankroll: WORTH.bankroll, risk: 5 };
const BROUGHT_AT_FIRST = { evening: 300, counter: 1000 };
const OTHER = "other.";

export interface Terms {
  question: Question;
  /** As they were typed. One that has not been is left out. */
  texts: Partial<Record<Box, string>>;
  spread: number;
  sitOutBelow: number | null;
  /** The player's own bets as typed, from each true count. Null to have them fitted. */
  bets: [trueCount: number, text: string][] | null;
  /** A second table, to set beside the first. */
  other: Rules | null;
}

function termsInLink(): Terms {
  const texts = Object.fromEntries([...query()].filter(([name]) => Object.hasOwn(BOXES, name)));
  const unit = moneyIn(texts.unit ?? "") ?? AT_FIRST.unit;
  const steps = termInLink(
    "ramp",
    (text) => stepsIn(text, unit),
    () => "true counts and bets, as in 1:2,2:4",
  );
  const other = RULE_NAMES.map((name) => [name, choiceInLink(OTHER + name, choicesFor(name))]);
  const isCounters = ["bankroll", "ramp", "spread"].some((name) => query().has(name));
  return {
    question:
      choiceInLink("for", Object.keys(QUESTIONS) as Question[]) ??
      (isCounters ? "counter" : "evening"),
    texts,
    spread: numberInLink("spread", SPREAD) ?? WORTH.largestBet / WORTH.smallestBet,
    sitOutBelow: choiceInLink("sitOutBelow", SITTING_OUT),
    bets: steps && steps.map(([from, bet]) => [from, `${bet}`]),
    other: other.some(([, value]) => value !== null) ? completed(Object.fromEntries(other)) : null,
  };
}

export const terms = signal(termsInLink());

export function change(changes: Partial<Terms>): void {
  terms.value = { ...terms.value, ...changes };
}

export function textIn(box: Box): string {
  const { question, texts } = terms.value;
  if (box !== "tripBankroll") return texts[box] ?? number(AT_FIRST[box]);
  const most = question === "counter" ? amountIn("bankroll") : null;
  return texts[box] ?? money(Math.min(BROUGHT_AT_FIRST[question], most ?? Infinity));
}

const amountIn = (box: Box): number | null => BOXES[box].read(textIn(box));

function faultIn(what: string, amount: number | null, { min, max }: Range) {
  if (amount === null || amount < min || amount > max)
    return `${what} must be a number from ${min} to ${number(max)}.`;
  return Number(amount.toFixed(2)) === amount ? null : `${what} can have at most two decimals.`;
}

export const amountOf = (box: Box): number => amountIn(box) ?? 0;

function boxesInUse(): Box[] {
  const { question, bets } = terms.value;
  const counters: Box[] = bets ? ["bankroll"] : ["bankroll", "risk"];
  return ["unit", ...(question === "counter" ? counters : []), "hours", "tripBankroll"];
}

/** The first thing that stops the question being asked: in a box, or in a bet from some count. */
export const fault = computed((): { at: Box | number; words: string } | null => {
  const { question, bets } = terms.value;
  for (const at of boxesInUse()) {
    const words = faultIn(BOXES[at].name, amountIn(at), BOXES[at]);
    if (words) return { at, words };
  }
  const unit = amountOf("unit");
  const bankroll = amountOf("bankroll");
  const brought = amountOf("tripBankroll");
  const isCounter = question === "counter";
  if (isCounter && bankroll < unit)
    return { at: "bankroll", words: "The bankroll must cover one bet." };
  if (brought < unit)
    return { at: "tripBankroll", words: "The money that you bring must cover one bet." };
  if (isCounter && brought > bankroll)
    return { at: "tripBankroll", words: "You cannot bring more than your whole bankroll." };
  for (const [at, text] of (isCounter && bets) || []) {
    const words = faultIn(`The bet at ${signed(at)}`, moneyIn(text), {
      min: unit,
      max: 1000 * unit,
    });
    if (words) return { at, words };
  }
  return null;
});

/** The route's fields, but for the rules. */
export type Stakes = Record<"unit" | "hours" | "tripBankroll", number> &
  Partial<Record<"bankroll" | "risk" | "spread" | "sitOutBelow", number> & { ramp: string }>;

/** Null while there is a fault. */
export const stakes = computed((): Stakes | null => {
  if (fault.value) return null;
  const { question, spread, sitOutBelow, bets } = terms.value;
  const amounts = {
    unit: amountOf("unit"),
    hours: amountOf("hours"),
    tripBankroll: amountOf("tripBankroll"),
  };
  if (question === "evening") return { ...amounts, spread: 1 };
  const ramp = bets?.map(([from, text]) => `${from}:$${moneyIn(text)}`).join();
  return {
    ...amounts,
    bankroll: amountOf("bankroll"),
    ...(ramp ? { ramp } : { spread, risk: amountOf("risk") }),
    ...(sitOutBelow !== null && { sitOutBelow }),
  };
});

/** The address of a plan. An evening has no spread to choose. */
export function queryFor({ spread, ...rest }: Stakes, other: Rules | null): string {
  const others = Object.entries(other ?? {}).map(([name, value]) => [OTHER + name, value]);
  return queryOf({
    for: terms.value.question,
    ...rest,
    ...(spread && spread > 1 && { spread }),
    ...rulesInForce.value,
    ...Object.fromEntries(others),
  });
}
