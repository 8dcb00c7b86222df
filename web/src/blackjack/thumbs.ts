// The chart as about a dozen rules of thumb. Their sentences are written from the chart itself, so
// they are right for whatever rules it was solved for.

import type { Card } from "../api/types";
import { sum } from "../text/words";
import { type Cell, TWO_CARDS } from "./hands";
import type { LessonId } from "./outline";
import { firstMovesOf, type Move } from "./round";
import { isPair, type RowWords, wordsByRow } from "./sentences";
import { type Chart, costOf, MOVES, rightPlay, rowOf, type Strategy, UP_CARDS } from "./strategy";

/** `margin` is what the next best move would lose, and `cost` is that over all rounds, in bets. */
export type ThumbCell = Cell & RowWords & { margin: number; cost: number };

export interface Thumb {
  id: string;
  /** The lesson that teaches it. */
  topic: LessonId;
  /** It never gives the answer away. */
  title: string;
  sentences: string[];
  /** Says so if another rule takes some hands of these rows. */
  exception: string | null;
  why: string;
  cost: number;
  cells: ThumbCell[];
}

/** A rule speaks of the moves in its `letters`, on its `rows`. */
interface Outline extends Pick<Thumb, "id" | "topic" | "title" | "why"> {
  letters: string;
  rows: (chart: Chart) => string[];
  whyWithNoPeek?: string;
}

export const totals = (kind: string, least: number, most: number): string[] =>
  Array.from({ length: most - least + 1 }, (_, more) => `${kind} ${least + more}`);
const pairs = (ranks: string) => [...ranks].map((rank) => `${rank},${rank}`);
const everDoubles = (chart: Chart, row: string) => chart[row].join().includes("D");

const THUMBS: Outline[] = [
  {
    id: "low-totals",
    topic: "hit-or-stand",
    title: "Low totals",
    letters: "HS",
    rows: (chart) => totals("Hard", 5, 9).filter((row) => !everDoubles(chart, row)),
    why: "No card can bust you, and standing on so little wins only if the dealer busts.",
  },
  {
    id: "hard-12",
    topic: "hit-or-stand",
    title: "Hard 12",
    letters: "HS",
    rows: () => ["Hard 12"],
    why: "Only a card worth 10 busts you, so stand only when the dealer is likeliest to bust.",
  },
  {
    id: "hard-13-to-16",
    topic: "hit-or-stand",
    title: "Hard 13 to 16",
    letters: "HS",
    rows: () => totals("Hard", 13, 16),
    why: "A dealer who shows 2 to 6 often busts, so wait. Any other usually reaches 17 or more and beats you, so take the risk.",
  },
  {
    id: "hard-17-up",
    topic: "hit-or-stand",
    title: "Hard 17 or more",
    letters: "HS",
    rows: () => totals("Hard", 17, 19),
    why: "Most cards would bust you, and a bust loses even if the dealer busts too.",
  },
  {
    id: "soft-to-17",
    topic: "soft",
    title: "Soft 17 or less",
    letters: "HS",
    rows: () => totals("Soft", 13, 17),
    why: "One card cannot bust a soft hand, and standing on 17 or less wins only if the dealer busts.",
  },
  {
    id: "soft-18-up",
    topic: "soft",
    title: "Soft 18 or more",
    letters: "HS",
    rows: () => totals("Soft", 18, 20),
    why: "These are good totals. But 18 loses more than it wins against a 9 or a 10, and one more card cannot bust it.",
  },
  {
    id: "hard-doubles",
    topic: "doubling",
    title: "Totals near 11",
    letters: "DH",
    rows: (chart) => totals("Hard", 8, 11).filter((row) => everDoubles(chart, row)),
    why: "One card often makes these a high total, so bet more when the dealer’s start is worse than yours.",
    whyWithNoPeek:
      "But with no hole card, a dealer’s 10 or ace may yet make blackjack and take both bets.",
  },
  {
    id: "soft-doubles",
    topic: "doubling",
    title: "Soft hands against low cards",
    letters: "D",
    rows: () => totals("Soft", 13, 20),
    why: "One card cannot bust you, and a dealer with a low card often busts, so bet more.",
  },
  {
    id: "aces-and-eights",
    topic: "splitting",
    title: "Pairs of aces and 8s",
    letters: "PDHS",
    rows: () => pairs("A8"),
    why: "An ace is the best start to a hand. Two 8s make 16, the worst total, and each does better alone.",
    whyWithNoPeek:
      "But with no hole card, a dealer’s 10 or ace may yet make blackjack and take both bets.",
  },
  {
    id: "tens-and-fives",
    topic: "splitting",
    title: "Pairs of 10s and 5s",
    letters: "PDHS",
    rows: () => pairs("T5"),
    why: "Never split these. Two 10s make 20, which usually wins, and two 5s make 10, a far better start than 5.",
  },
  {
    id: "small-pairs",
    topic: "splitting",
    title: "Small pairs",
    letters: "PDHS",
    rows: () => pairs("23467"),
    why: "A second bet pays against a weak dealer. Against a strong one, it only makes two poor hands of one.",
  },
  {
    id: "nines",
    topic: "splitting",
    title: "A pair of 9s",
    letters: "PDHS",
    rows: () => pairs("9"),
    why: "Your 18 beats the 17 that a 7 often makes, and a 10 is too strong to bet twice against. Against 2 to 6, 8 or 9, two hands do better.",
  },
  {
    id: "surrender",
    topic: "surrender",
    title: "The worst hands",
    letters: "R",
    rows: () => [...totals("Hard", 14, 17), ...pairs("78")],
    why: "Played out, these hands lose more than half a bet on average. Giving up loses just half. A pair goes by its own rule, not by its total.",
  },
];

const comesFirst = (move: Move) =>
  `On your first two cards, the rule for ${move === "double" ? "doubling" : move} comes before this one.`;
const chanceOf = (rank: Card) => (rank === "T" ? 4 : 1) / 13;
const dearestFirst = (one: { cost: number }, other: { cost: number }) => other.cost - one.cost;

/** `hands` are all those of two cards that start a round in the row. */
function pricedCell(strategy: Strategy, hands: Card[][], upCard: Card) {
  const position = {
    cards: hands[0],
    upCard,
    legal: firstMovesOf(strategy.rules, hands[0], upCard),
  };
  const { move } = rightPlay(strategy, position);
  const others = position.legal.filter((other) => other !== move);
  const margin = Math.min(...others.map((other) => costOf(strategy, other, position)));
  const chance = sum(hands.map(([first, second]) => chanceOf(first) * chanceOf(second)));
  return { upCard, move, margin, cost: margin * chance * chanceOf(upCard) };
}

/** The dearest not to know comes first. Every cell of the chart is in just one of them. */
export function rulesOfThumb(strategy: Strategy): Thumb[] {
  const { chart, rules } = strategy;
  const starts = TWO_CARDS.map((cards) => rowOf({ cards, legal: firstMovesOf(rules, cards, "2") }));
  const thumbs = THUMBS.map(({ letters, rows: rowsIn, why, whyWithNoPeek, ...names }) => {
    const rows = rowsIn(chart);
    const words = wordsByRow(chart, rows, letters);
    const inRows = rows.flatMap((row) => {
      const hands = TWO_CARDS.filter((_, at) => starts[at] === row);
      return UP_CARDS.map((upCard) => ({
        row,
        ...pricedCell(strategy, hands, upCard),
        ...words[row],
      }));
    });
    const moves = [...letters].map((letter) => MOVES[letter]);
    const cells = inRows.filter(({ move }) => moves.includes(move)).sort(dearestFirst);
    const overruled = moves.includes("hit") && inRows.find((cell) => !cells.includes(cell));
    return {
      ...names,
      sentences: [...new Set(Object.values(words).map(({ sentence }) => sentence))],
      exception: overruled ? comesFirst(overruled.move) : null,
      why: whyWithNoPeek && !rules.dealerPeeks ? `${why} ${whyWithNoPeek}` : why,
      cost: sum(cells.map((cell) => cell.cost)),
      cells,
    };
  });
  return thumbs.filter(({ cells }) => cells.length).sort(dearestFirst);
}

export const HOW_TO_READ = "Go down the list, and follow the first line that fits your hand.";

/** Every rule on one page, in the order for `HOW_TO_READ`. So a pair never goes by its total. */
export function summaryOf(thumbs: Thumb[]): { title: string; sentences: string[] }[] {
  const on = (topic: LessonId) => {
    const inOrder = THUMBS.flatMap(({ id }) => thumbs.filter((thumb) => thumb.id === id));
    return inOrder.filter((thumb) => thumb.topic === topic).flatMap(({ sentences }) => sentences);
  };
  const cells = thumbs.flatMap((thumb) => thumb.cells);
  const isOnPair = (sentence: string) =>
    cells.some((cell) => cell.sentence === sentence && isPair(cell.row));
  const low = "With hard 11 or less, hit.";
  const hard = on("hit-or-stand").filter((sentence) => !sentence.includes("or less"));
  return [
    {
      title: "If you may split",
      sentences: [...on("surrender").filter(isOnPair), ...on("splitting")],
    },
    { title: "If you may surrender", sentences: on("surrender").filter((one) => !isOnPair(one)) },
    { title: "If you may double", sentences: on("doubling") },
    { title: "Any other hand", sentences: [...on("soft"), low, ...hard] },
  ].filter(({ sentences }) => sentences.length);
}
