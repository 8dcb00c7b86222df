// A casino chart as three tables, and what explains them.

import type { Rules } from "../../blackjack/rules";
import { type Chart, MOVES, UP_CARDS } from "../../blackjack/strategy";
import { capital } from "../../text/words";
import { type ChartCell, Charts, ChartTable, Legend } from "../../ui/chart";

const totals = (kind: string, least: number) =>
  Array.from({ length: 21 - least }, (_, more) => `${kind} ${least + more}`);

export const CHART_ROWS = [
  ...totals("Hard", 4),
  ...totals("Soft", 12),
  ...UP_CARDS.map((card) => `${card},${card}`),
];

export const CAPTIONS = { Hard: "Hard totals", Soft: "Soft totals", ",": "Pairs" };

/**
 * A cell such as "DS", as it is printed. Doubling and surrendering name a second move, and so does
 * a pair of aces that is hit at first but split again after a split.
 */
export function shownCell(cell: string): ChartCell {
  const [first, second] = cell;
  if (first === "H" && cell.endsWith("P")) return { kind: "hit", text: "Hp" };
  return { kind: MOVES[first], text: "DR".includes(first) ? first + second.toLowerCase() : first };
}

interface CasinoChartProps {
  id?: string;
  /** Such as "Hard 16" and "8,8". */
  rows: string[];
  cellFor: (row: string, upCard: string) => ChartCell;
}

export const CasinoChart = ({ id, rows, cellFor }: CasinoChartProps) => (
  <Charts id={id}>
    {Object.entries(CAPTIONS).map(([mark, caption]) => (
      <ChartTable
        key={caption}
        caption={caption}
        upCards={UP_CARDS}
        rows={rows
          .filter((row) => row.includes(mark))
          .map((row) => [row, UP_CARDS.map((upCard) => cellFor(row, upCard))])}
      />
    ))}
  </Charts>
);

export function MoveLegend({ rules }: { rules: Rules }) {
  const letters = [...(rules.surrender ? "HSDPR" : "HSDP")];
  return (
    <Legend
      id="casino-legend"
      of={letters.map((text) => [{ kind: MOVES[text], text }, capital(MOVES[text])])}
    />
  );
}

export function ChartNotes({ rules, chart }: { rules: Rules; chart?: Chart }) {
  const hasLateSplit = chart?.["A,A"].some((cell) => /H.*P/.test(cell));
  return (
    <>
      A small letter is the move to make if you may not make the first. A soft hand has an ace that
      counts 11. Play a pair that you cannot split by its total, and decline insurance.{" "}
      {!rules.dealerPeeks &&
        "With no hole card, a dealer’s blackjack takes doubles and splits too. "}
      {hasLateSplit && "Hp is hit, but split again after a split. "}
    </>
  );
}
