// A casino table's rules: which there are, and their words.

import type { Schemas } from "../api/types";
import { RULES } from "../generated/casino";
import { CASINO_FIELDS } from "../generated/fields";

export type Rules = Schemas["CasinoRules"];
export type RuleName = keyof Rules;
export type RuleValue = Rules[RuleName];

type Words = Record<string, string>;
const WORDS: Record<RuleName, { felt?: Words; keys?: Words; printedIfUnusual?: boolean }> = RULES;
const FIELDS: Record<RuleName, { choices?: readonly RuleValue[]; default: RuleValue }> =
  CASINO_FIELDS.start;
const CARDS_FOR_A_ROUND = 26;

export const FEWEST_UNSEEN = 13; // that the solver takes
export const RULE_NAMES = Object.keys(RULES) as RuleName[];
/** A bet of 0 sits the round out. */
export const BET_OR_NONE = CASINO_FIELDS.start.bet;
export const BET = { ...BET_OR_NONE, min: BET_OR_NONE.step };
export const BANK = CASINO_FIELDS.start.bank;

export const choicesFor = (name: RuleName): readonly RuleValue[] =>
  FIELDS[name].choices ?? [true, false];
export const isOffered = (name: RuleName, value: unknown): boolean =>
  choicesFor(name).some((choice) => choice === value);

/** Any rule that is missing, or that this release does not offer, is the usual one. */
export const completed = (rules: Partial<Record<RuleName, unknown>> | null): Rules =>
  Object.fromEntries(
    RULE_NAMES.map((name) => [
      name,
      isOffered(name, rules?.[name]) ? rules?.[name] : FIELDS[name].default,
    ]),
  ) as Rules;

export const USUAL_RULES = completed({});

export const areSame = (one: Rules, other: Rules): boolean =>
  RULE_NAMES.every((name) => one[name] === other[name]);

export const hasMachine = (rules: Rules): boolean => rules.penetration === 0;

/** As the engine's keys.py abbreviates them. */
export const keyOf = (rules: Rules): string =>
  RULE_NAMES.flatMap((name) => WORDS[name].keys?.[`${rules[name]}`] ?? []).join(" ");

/** The penetration, or less where so deep a cut would leave too few cards for a round. */
export const depthDealt = ({
  decks,
  penetration,
}: {
  decks: number;
  penetration: number;
}): number => Math.min(penetration, Math.ceil(100 - (100 * CARDS_FOR_A_ROUND) / (52 * decks)));

const IN_PRINTED_ORDER = [...new Set<RuleName>(["blackjackPays", "hitSoft17", ...RULE_NAMES])];

function wordsFor(name: RuleName, rules: Rules) {
  const value = rules[name];
  if (name === "penetration")
    return value ? `Cut card at ${depthDealt(rules)}%` : "Shuffling machine";
  if (name === "surrender" && value && !rules.dealerPeeks) return "Surrender except against an ace";
  // A value that this page does not know has no words of its own.
  return WORDS[name].felt?.[`${value}`] ?? `${name}: ${value}`;
}

const asDealt = (rules: Rules) => ({ ...rules, penetration: depthDealt(rules) });
const unbroken = (words: string) => words.replaceAll(" ", "\u00a0");

/** As they are printed on the felt. */
export function rulesInWords(rules: Rules): string {
  const isUnusual = (name: RuleName) => asDealt(rules)[name] !== USUAL_RULES[name];
  const printed = IN_PRINTED_ORDER.filter(
    (name) => !WORDS[name].printedIfUnusual || isUnusual(name),
  );
  // Insurance never varies, so on a phone's short lines it gives way to any rule that does.
  const insurance = printed.some((name) => WORDS[name].printedIfUnusual)
    ? []
    : ["Insurance pays 2 to 1"];
  return [...printed.map((name) => wordsFor(name, rules)), ...insurance].map(unbroken).join(" · ");
}

/** Each of these rules that is not as in `others`. */
export const differencesInWords = (rules: Rules, others: Rules): string[] =>
  IN_PRINTED_ORDER.filter((name) => asDealt(rules)[name] !== asDealt(others)[name]).map((name) =>
    unbroken(wordsFor(name, rules)),
  );
