// Numbers, as people type them.

import { number } from "./words";

/** With plain keys, spaces and dashes. "10²" is not 102. */
export const narrowed = (text: string): string =>
  text.replace(/[！-～\s]/g, (wide) => wide.normalize("NFKC")).replace(/[−‐-—]/g, "-");

const TYPED = /^([+-]?) ?(\d*|[1-9]\d{0,2}(?:[, _]\d{3})+)(\.\d*|,\d\d?| ?½| ?\b1\/2)?$/;

/** Null for no number, and for "1.000", which is one in some places and a thousand in others. */
export function numberIn(typed: string): number | null {
  const text = narrowed(typed).trim();
  const [, sign, whole, part = ""] = text.match(TYPED) ?? [];
  if (whole === undefined || /^\D*[1-9]\d{0,2}\.\d\d0$/.test(text)) return null;
  const value = parseFloat(
    sign + whole.replace(/\D/g, "") + part.replace(/.*[½/].*/, ".5").replace(",", "."),
  );
  return Number.isFinite(value) ? value + 0 : null; // adding 0 turns −0 into 0
}

const numberBeside = (sign: RegExp) => (typed: string) =>
  numberIn(narrowed(typed).trim().replace(sign, ""));

/** The sign may not stand within it: "12€50" is not 1,250. */
export const moneyIn = numberBeside(/^\p{Sc}|\p{Sc}$/u);
export const percentIn = numberBeside(/%$/);
export const hoursIn = numberBeside(/h(ours?|rs?)?$/i);

export const currencyIn = (typed: string): string | undefined => typed.match(/\p{Sc}/u)?.[0];

/** Puts `value` in place of the number, and keeps any currency or unit beside it. */
export const withNumber = (typed: string, value: number): string =>
  narrowed(typed).replace(/([+-] ?)?[\d.,½]+([ _/][\d.,½]+)*/, `${value}`);

export function wholeNumberIn(typed: string): number | null {
  const value = numberIn(typed);
  return Number.isInteger(value) ? value : null;
}

export interface Range {
  min: number;
  max: number;
  step?: number;
}

export const fitsIn = ({ min, max, step = 1 }: Range, value: number): boolean =>
  min <= value && value <= max && value % step === 0;

/** Null unless the text spells a number in the range. */
export function numberWithin(range: Range, typed: string): number | null {
  const value = wholeNumberIn(typed);
  return value !== null && fitsIn(range, value) ? value : null;
}

export const nearestIn = ({ min, max, step = 1 }: Range, value: number): number =>
  Math.max(min, Math.min(max, value - (value % step)));

export function rangeInWords({ min, max, step = 1 }: Range): string {
  const kind = step === 1 ? "a whole number" : `a multiple of ${step}`;
  return `${kind} from ${number(min)} to ${number(max)}`;
}

/** `what` begins the sentence, as "The stake" does. */
export const mustBeIn = (range: Range, what: string): string =>
  `${what} must be ${rangeInWords(range)}.`;
