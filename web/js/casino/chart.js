// Basic strategy, from the charts that `make odds` writes.

import { ask, insist } from "../lib/api.js";
import { handValue, points } from "../lib/deck.js";

export const UP_CARDS = [..."23456789TA"];
export const MOVES = { H: "hit", S: "stand", D: "double", P: "split", R: "surrender" };

const FILE = "GET casino-strategy.json";
let saved = null;

/** The charts and house edges. Unless they are needed, gives null when they are out of reach. */
export async function charts({ needed = false } = {}) {
  saved ??= needed ? (await insist(FILE)).body : await ask(FILE);
  return saved;
}

export const chartKey = ({ decks, hitSoft17, doubleAfterSplit, surrender }) =>
  `${decks} ${hitSoft17 ? "H" : "S"}17 ${doubleAfterSplit ? "" : "N"}DAS ${surrender ? "LS" : "NS"}`;

export const valueName = (card) => "A23456789T"[points(card) - 1];

export function rowOf({ cards, legal }) {
  const { total, soft } = handValue(cards);
  return legal.includes("split")
    ? cards.map(valueName).join()
    : `${soft ? "Soft" : "Hard"} ${total}`;
}

/** A cell lists moves by their letters, from the best down to hit or stand. */
export const cellOf = (chart, row, upCard) =>
  chart[row].split(" ")[UP_CARDS.indexOf(valueName(upCard))];

/** The chart's move in a position: its `cards`, `upCard` and `legal` moves. */
export function chartMove(chart, position) {
  if (position.legal.includes("decline")) return "decline";
  const ranked = [...cellOf(chart, rowOf(position), position.upCard)].map((one) => MOVES[one]);
  return ranked.find((move) => position.legal.includes(move));
}

export async function byTheChart(rules, position) {
  const all = await charts();
  return all && chartMove(all.charts[chartKey(rules)], position);
}
