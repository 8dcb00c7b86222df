// What the link that opened this page asks for. A term that cannot be used is said, and left out.

import { signal } from "@preact/signals";
import { numberIn, numberWithin, type Range, rangeInWords } from "../text/typed";
import { eitherOf } from "../text/words";

const YES_OR_NO = new Map(
  Object.entries({ true: true, on: true, 1: true, false: false, off: false, 0: false }),
);
const LONGEST_RUN_LISTED = 5;

export const linkProblems = signal<string[]>([]);

export function termInLink<T>(
  name: string,
  read: (word: string) => T | null | undefined,
  allowed: () => string,
): T | null {
  const text = new URLSearchParams(location.search).get(name);
  if (!text) return null;
  const value = read(text.trim().toLowerCase()) ?? null;
  if (value === null)
    linkProblems.value = [
      ...linkProblems.peek(),
      `${name}=${text.slice(0, 20)}, as it must be ${allowed()}`,
    ];
  return value;
}

/** A long run of whole numbers at the end is given as a range. */
function choicesInWords(choices: readonly unknown[]) {
  const max = Number(choices.at(-1));
  const run = choices.filter((choice, at) => max - Number(choice) === choices.length - 1 - at);
  const named = choices.map(String);
  if (run.length <= LONGEST_RUN_LISTED) return eitherOf(named);
  return eitherOf([...named.slice(0, -run.length), rangeInWords({ min: Number(run[0]), max })]);
}

export function choiceInLink<T>(name: string, choices: readonly T[]): T | null {
  const isMeant = (choice: T, word: string) =>
    choice === (typeof choice === "boolean" ? YES_OR_NO.get(word) : (numberIn(word) ?? word));
  return termInLink(
    name,
    (word) => choices.find((choice) => isMeant(choice, word)),
    () => choicesInWords(choices),
  );
}

export const numberInLink = (name: string, range: Range): number | null =>
  termInLink(
    name,
    (word) => numberWithin(range, word),
    () => rangeInWords(range),
  );
