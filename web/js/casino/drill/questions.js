// The drill's questions: one for each cell of the chart, and those that a link brings.

import { handValue } from "../../lib/deck.js";
import { kindOf } from "../chart-tables.js";
import { cellOf, chartMove, MOVES, rowOf, UP_CARDS } from "../chart.js";
import { LETTERS } from "../mistakes.js";
import { isMastered } from "./progress.js";

const CODE = /^([2-9TA]{2,20})_([2-9TA])_([HSDPR]{2,5}|IX)_([HSDPRIX])(?:_(-?\d{1,3}))?$/;
const PAIRS_ONLY = ["Hard 4", "Hard 20", "Soft 12"];
const TWO_CARDS = UP_CARDS.flatMap((first) => UP_CARDS.map((second) => [first, second]));

const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

export const SUITS = [..."SH"]; // few faces to fetch
const withSuits = ({ cards, upCard }) => ({
  cards: cards.map((rank, at) => rank + SUITS[at % 2]),
  upCard: upCard + anyOf(SUITS),
});

export class Questions {
  constructor(chart, rules) {
    Object.assign(this, { chart, rules });
    this.rows = Object.keys(chart).filter((row) => !PAIRS_ONLY.includes(row));
  }

  keyOf(row, upCard) {
    return `${row}|${upCard}|${cellOf(this.chart, row, upCard)[0]}`;
  }

  /** Misses that are due come first, then new cells, then the rest. Null if the set is empty. */
  next(set, { clock, cells }, lastKey) {
    const inSet = this.rows
      .filter((row) => ["all", "mistakes", kindOf(row)].includes(set))
      .flatMap((row) => UP_CARDS.map((upCard) => this.keyOf(row, upCard)));
    const missed = inSet
      .filter((key) => cells[key] && !isMastered(cells[key]))
      .sort((one, other) => cells[one].due - cells[other].due);
    const others = (set === "mistakes" ? [] : inSet).filter((key) => key !== lastKey);
    const key =
      missed.find((one) => one !== lastKey && cells[one].due <= clock) ??
      anyOf(others.filter((one) => !cells[one])) ??
      anyOf(others.filter((one) => isMastered(cells[one]))) ??
      missed.find((one) => one !== lastKey) ??
      missed[0];
    return key ? this.#about(key) : null;
  }

  /** From a code as mistakes.js writes it. Null if it is no such thing. */
  fromCode(code) {
    const [, ranks, upCard, letters, letter, trueCount] = `${code}`.match(CODE) ?? [];
    if (!ranks || !letters.includes(letter)) return null;
    const position = { cards: [...ranks], upCard, legal: [...letters].map((one) => LETTERS[one]) };
    const [row, best] = [rowOf(position), LETTERS[letter]];
    if (letters !== "IX" && !this.chart[row]) return null;
    const chartSays = chartMove(this.chart, position);
    // It stands for a cell only if answering it shows that the cell is known.
    const isCell =
      this.rows.includes(row) &&
      best === chartSays &&
      MOVES[cellOf(this.chart, row, upCard)[0]] === best;
    return {
      ...position,
      ...withSuits(position),
      best,
      key: isCell ? this.keyOf(row, upCard) : null,
      isException: best !== chartSays,
      trueCount: best === chartSays ? undefined : trueCount,
    };
  }

  #about(key) {
    const [row, upCard, letter] = key.split("|");
    const movesOf = ([first, second]) => [
      ...["hit", "stand", "double"],
      ...(first === second ? ["split"] : []),
      ...(this.rules.surrender ? ["surrender"] : []),
    ];
    const hands = TWO_CARDS.filter((cards) => handValue(cards).total < 21);
    const cards = anyOf(
      hands.filter((hand) => rowOf({ cards: hand, legal: movesOf(hand) }) === row),
    );
    return { ...withSuits({ cards, upCard }), legal: movesOf(cards), best: MOVES[letter], key };
  }
}
