// The right play. Every page that teaches or marks a move asks `rightPlay`, so none can disagree.

import type { Card } from "../api/types";
import { handValue, valueName } from "./cards";
import type { Move, Position } from "./round";
import { keyOf, type Rules } from "./rules";

export const UP_CARDS = [..."23456789TA"];
export const MOVES: Record<string, Move> = {
  H: "hit",
  S: "stand",
  D: "double",
  P: "split",
  R: "surrender",
  I: "insure",
  X: "decline",
};
/** The row of the index play for insurance. */
export const ANY_HAND = "Any";
/** Index plays are solved for true counts this far to each side of 0. */
export const FARTHEST_COUNT = 10;

const SURRENDER_VALUE = -0.5;
const LONGEST_KNOWN_HAND = 3;

/** By row, such as "Hard 16" or "8,8": a cell for each up card. */
export type Chart = Record<string, string[]>;

/** Make `move` at a Hi-Lo true count of `index` or above, and `insteadOf` below it. */
export interface IndexPlay {
  hand: string;
  up: string;
  move: Move;
  insteadOf: Move;
  index: number;
  /** Whether it gains too little to be among the plays to learn. */
  isRare: boolean;
}

/** What `make odds` writes for a set of rules, in two files. docs/solver.md describes them. */
export interface SolvedFiles {
  charts: {
    rows: Record<string, string[]>;
    sets: Record<string, { forms: string; houseEdge: Record<string, number> }>;
  };
  values: {
    values: Record<string, Record<"hit" | "stand" | "double", number[]> & { split: number[][] }>;
    splitForms: Record<string, number[]>;
    exceptions: Record<string, string>;
  };
  indices: {
    plays: Record<number, [string, string, Move, Move, number]>;
    sets: Record<string, number[]>;
    rareRows: Record<string, number[][]>;
    rare: Record<string, string>;
  };
}

/** What is learnt of a play at this count. It carries over only to rules with the same index. */
export const sideOfPlay = ({ hand, up, move, index }: IndexPlay, trueCount: number): string =>
  [hand, up, move, index, trueCount >= index ? "from" : "below"].join("|");

export interface Strategy {
  rules: Rules;
  chart: Chart;
  houseEdge: number;
  /** Those to learn, with the most valuable first, and then the rare ones. */
  plays: IndexPlay[];
  solved: SolvedFiles["values"];
}

export const fileNameOf = ({ decks, hitSoft17, dealerPeeks }: Rules): string =>
  `${decks}-${hitSoft17 ? "h17" : "s17"}-${dealerPeeks ? "peek" : "no-peek"}.json`;

export function strategyIn({ charts, values, indices }: SolvedFiles, rules: Rules): Strategy {
  const key = keyOf(rules);
  // The file lists each form that a row can take, and a set has one digit for each row's form.
  const { forms, houseEdge } = charts.sets[key];
  const rows = Object.entries(charts.rows).map(([row, each], at) => [
    row,
    each[Number(forms[at])].split(" "),
  ]);
  const rare = Object.values(indices.rareRows).flatMap(
    (each, at) => each[parseInt(indices.rare[key][at], 36)],
  );
  const plays = [...indices.sets[key], ...rare].map((number, rank) => {
    const [hand, up, move, insteadOf, index] = indices.plays[number];
    return { hand, up, move, insteadOf, index, isRare: rank >= indices.sets[key].length };
  });
  const chart = Object.fromEntries(rows);
  return { rules, chart, houseEdge: houseEdge[rules.blackjackPays], plays, solved: values };
}

/** As a counter has it who knows just the plays to learn. */
export const withoutRarePlays = (strategy: Strategy): Strategy => ({
  ...strategy,
  plays: strategy.plays.filter(({ isRare }) => !isRare),
});

export function rowOf({ cards, legal }: Pick<Position, "cards" | "legal">): string {
  const { total, soft } = handValue(cards);
  return legal.includes("split")
    ? cards.map(valueName).join()
    : `${soft ? "Soft" : "Hard"} ${total}`;
}

/** A cell lists moves by their letters, from the best down to hit or stand. */
export const cellOf = (chart: Chart, row: string, upCard: Card): string =>
  chart[row][UP_CARDS.indexOf(valueName(upCard))];

const firstLegalIn = (cell: string, legal: Move[]) =>
  [...cell].map((letter) => MOVES[letter]).find((move) => legal.includes(move)) ?? "stand";

export const isHitOrStand = ({ move, insteadOf }: IndexPlay) =>
  [move, insteadOf].every((one) => one === "hit" || one === "stand");

/** A pair with no play of its own follows its total's, if the chart treats the two alike. */
function rowToFollow(chart: Chart, plays: IndexPlay[], position: Position) {
  const { cards, upCard, legal } = position;
  if (legal.includes("decline")) return ANY_HAND;
  const total = rowOf({ cards, legal: [] });
  if (!legal.includes("split")) return total;
  const pair = rowOf(position);
  const hasOwnPlay = plays.some(({ hand }) => hand === pair);
  const isLikeTotal = cellOf(chart, pair, upCard) === cellOf(chart, total, upCard);
  return isLikeTotal && !hasOwnPlay ? total : pair;
}

export interface RightPlay {
  move: Move;
  /** The index play that settled it, or null if the count has no say. */
  play: IndexPlay | null;
}

/** By the chart, or by a true count if one is given. That is the engine's `counted_move`. */
export function rightPlay(
  { chart, plays }: Strategy,
  position: Position,
  trueCount: number | null = null,
): RightPlay {
  const { upCard, legal } = position;
  const cell = legal.includes("decline") ? "X" : cellOf(chart, rowOf(position), upCard);
  let right: RightPlay = { move: firstLegalIn(cell, legal), play: null };
  if (trueCount === null) return right;

  const againstUpCard = plays.filter(({ up }) => up === valueName(upCard));
  const row = rowToFollow(chart, againstUpCard, position);
  const ofRow = againstUpCard.filter(({ hand }) => hand === row);
  // Whether to hit is asked last, of a hand that is not given up, split or doubled.
  for (const play of [
    ...ofRow.filter((one) => !isHitOrStand(one)),
    ...ofRow.filter(isHitOrStand),
  ]) {
    const moves = [play.move, play.insteadOf];
    if (!moves.includes(right.move) || !moves.every((move) => legal.includes(move))) continue;
    const move = trueCount >= play.index ? play.move : play.insteadOf;
    if (move !== right.move || !right.play) right = { move, play };
  }
  return right;
}

/** Half a bet wins 2 to 1 if the card beside the dealer's ace is worth ten. */
export const insuranceValue = (shareOfTens: number): number => (3 * shareOfTens - 1) / 2;

/** In bets, on average over the hands of the position's cell, from a full shoe. */
export function valueOf({ rules, solved }: Strategy, move: Move, position: Position): number {
  const placeOf = (card: Card) => UP_CARDS.indexOf(valueName(card));
  if (move === "decline") return 0;
  if (move === "insure") return insuranceValue((16 * rules.decks) / (52 * rules.decks - 1));
  if (move === "surrender") return SURRENDER_VALUE;
  const values = solved.values[rowOf(position)];
  if (move !== "split") return values[move][placeOf(position.upCard)];
  const form = solved.splitForms[keyOf(rules)][placeOf(position.cards[0])];
  return values.split[form][placeOf(position.upCard)];
}

/** In bets, and never negative. A move that is not the chart's can cost so little that this gives 0. */
export function costOf(strategy: Strategy, move: Move, position: Position): number {
  const best = valueOf(strategy, rightPlay(strategy, position).move, position);
  return Math.max(0, best - valueOf(strategy, move, position));
}

/** Whether the chart's move is known to be the exact best for these cards, from a full shoe. */
export function isFairToAsk(strategy: Strategy, position: Position): boolean {
  const { cards, upCard, legal } = position;
  if (legal.includes("split") || legal.includes("decline")) return true;
  if (cards.length > LONGEST_KNOWN_HAND) return false;
  const held = cards
    .map(valueName)
    .sort((one, other) => UP_CARDS.indexOf(one) - UP_CARDS.indexOf(other));
  const ownCell = strategy.solved.exceptions[`${held.join("")}_${valueName(upCard)}`];
  return !ownCell || firstLegalIn(ownCell, legal) === rightPlay(strategy, position).move;
}
