// A reviewed choice as an item of a list, and the way from a mistake to the drill.

import { element } from "../lib/dom.js";
import { memorise, recall } from "../lib/memory.js";
import { linkTo } from "../lib/session.js";
import { capital, chips } from "../lib/words.js";
import { MOVES, valueName } from "./chart.js";
import { choicesIn, countsAfter } from "./rules.js";
import { DOING, positionInWords } from "./words.js";

export const LETTERS = { ...MOVES, I: "insure", X: "decline" };
const INBOX = "casino.mistakes";
const MOST_WAITING = 100;

const letterOf = (move) => Object.keys(LETTERS).find((letter) => LETTERS[letter] === move);

/** "T6_T_HSDR_R_-2": the cards, the up card, the legal moves, the best, and any true count. */
export function codeOf({ cards, upCard, legal, best, trueCount }) {
  const parts = [cards.map(valueName), [valueName(upCard)], legal.map(letterOf), [letterOf(best)]];
  const count = trueCount === undefined ? [] : [Math.round(trueCount)];
  return [...parts.map((part) => part.join("")), ...count].join("_");
}

export function drillLink(choices, rules, text = "Drill it") {
  const query = new URLSearchParams({ hands: choices.map(codeOf).join(" "), ...rules });
  return element("a", { href: linkTo(`drill.html?${query}`) }, text);
}

/** A round's choices, each with its `cost` in chips. */
export function choicesOf(state) {
  const { rules, bet, fairness } = state;
  return choicesIn(state).map((choice) => ({
    ...choice,
    rules,
    cost: bet * choice.evLost,
    trueCount: countsAfter(fairness.shoe, rules.decks, choice.seen.with(3, null)).trueCount,
  }));
}

export function choiceItem(choice) {
  const { move, best, cost, rules, legal } = choice;
  const made = `${capital(DOING[move])}${move === "stand" ? " on" : ""} ${legal.includes("insure") ? "against an ace" : positionInWords(choice)}`;
  if (!cost) return element("li", {}, `${made}: the best move.`);
  const words = `${made}: ${DOING[best]} was better by ${chips(cost)}. `;
  return element("li", { class: "mistake" }, words, drillLink([choice], rules));
}

/** The table leaves its mistakes here, and the drill takes them when it opens. */
export const leaveForDrill = (choice) =>
  memorise(INBOX, [...(recall(INBOX) ?? []), codeOf(choice)].slice(-MOST_WAITING));

export function takeLeftMistakes() {
  const codes = recall(INBOX) ?? [];
  if (codes.length) memorise(INBOX, []);
  return codes;
}
