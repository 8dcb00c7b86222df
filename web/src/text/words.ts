// Numbers, as they are read out. Rounding never makes a false statement.

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

export const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);
export const uncapital = (text: string): string => text[0].toLowerCase() + text.slice(1);

export const count = (amount: number, noun: string): string =>
  `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;

export const eitherOf = (words: readonly string[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);
export const allOf = (words: readonly string[]): string =>
  new Intl.ListFormat("en-GB").format(words);

export const moment = (time: string | number): string =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/**
 * Unless `digits` says otherwise, it is whole, but half a chip is never rounded away.
 * Not `toLocaleString`, whose first call alone holds a slow phone up.
 */
export function number(value: number, digits = Math.abs(value % 1) === 0.5 ? 1 : 0): string {
  const [whole, fraction] = Math.abs(value).toFixed(digits).split(".");
  const size = whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : "");
  return value < 0 && /[1-9]/.test(size) ? `−${size}` : size;
}

export const signed = (value: number, digits?: number): string =>
  number(value, digits).replace(/^(?=[\d,.]*[1-9])/, "+");

/** The fewest decimals, from `least`, at which two different values also look different. */
export function digitsToTell(one: number, other: number, least: number): number {
  const digits = Array.from({ length: 8 - least }, (_, more) => least + more);
  return digits.find((each) => number(one, each) !== number(other, each)) ?? least;
}

/** Percentages of shares that make a whole. They add up to 100, and only a certainty is 0 or 100. */
export function percents(shares: number[]): string[] {
  const digits = Math.max(...shares.map((share) => digitsToTell(100 * share, 0, 0)));
  const units = shares.map((share) => share * 100 * 10 ** digits);
  const rounded = units.map(Math.round);
  const excess = sum(rounded) - 100 * 10 ** digits;
  rounded[units.indexOf(Math.max(...units))] -= excess; // where it matters least
  return rounded.map((part) => `${number(part / 10 ** digits, part ? digits : 0)}%`);
}

export const percent = (share: number): string => percents([share, 1 - share])[0];

/** An expected amount, with as many decimals as it takes not to look like nothing. */
export const chips = (amount: number): string =>
  `${number(amount, digitsToTell(amount, 0, amount < 100 ? 1 : 0))} chips`;
