// The readiness test: its hands, the price that it puts on mistakes, and the pocket card's chart.

import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { DECK, handValue } from "../../web/src/blackjack/cards";
import { codeOf } from "../../web/src/blackjack/hands";
import { PRESETS } from "../../web/src/blackjack/presets";
import { type Move, type Position, Round } from "../../web/src/blackjack/round";
import {
  cellOf,
  costOf,
  isFairToAsk,
  rightPlay,
  type Strategy,
  UP_CARDS,
} from "../../web/src/blackjack/strategy";
import { CHART_ROWS, shownCell } from "../../web/src/games/casino/chart";
import { questionFrom } from "../../web/src/games/casino/study/questions";
import { Syllabus } from "../../web/src/games/casino/study/syllabus";
import { shortRows } from "../../web/src/pages/card/rows";
import { drawTest } from "../../web/src/pages/ready/hands";
import { marked, weakRules } from "../../web/src/pages/ready/marking";
import * as trip from "../../web/src/pages/ready/trip";
import { readiness } from "../../web/src/player/readiness";
import { sum } from "../../web/src/text/words";
import { newTab, Storage } from "./browser";
import { seeded, seededRules, strategyFor } from "./strategies";

type Player = (position: Position) => Move;

const usual = strategyFor();
const byTheChart =
  (strategy: Strategy): Player =>
  (position) =>
    rightPlay(strategy, position).move;
const perfect = byTheChart(usual);
const mean = (values: number[]) => sum(values) / values.length;

function tested(player: Player) {
  const hands = drawTest(usual);
  return marked(
    usual,
    hands,
    hands.map((hand) => ({ move: player(hand), seconds: 2 })),
  );
}

beforeEach(() => void (Math.random = seeded(1))); // not a spy, which would keep millions of calls

test.each([0, 1, 2, 3, 4, 5])(
  "under any rules it has 50 fair hands that the drill can ask: %i",
  (seed) => {
    const strategy = strategyFor(seededRules(seed));
    const syllabus = new Syllabus(strategy);
    const hands = drawTest(strategy);
    expect(hands).toHaveLength(50);
    expect(hands.filter(({ cards }) => cards.length > 2).length).toBeGreaterThanOrEqual(8);
    for (const hand of hands) {
      const best = rightPlay(strategy, hand).move;
      if (hand.cards.length <= 3) expect(isFairToAsk(strategy, hand)).toBe(true);
      expect(questionFrom(syllabus, codeOf({ ...hand, best }))?.best).toBe(best);
    }
  },
);

/** In bets a round: what the player's moves give up, over whole rounds that `leader` plays. */
function lostAtTheTable(player: Player, leader: Player, rounds = 12_000) {
  const terms = { rules: usual.rules, bank: 1000, bet: 10 };
  function lossIn(deck: string[], moves: Move[]): number {
    const { hands, activeHand, upCard, legal } = new Round(deck, terms, moves);
    if (!legal.length) return 0;
    const position = { cards: hands[activeHand].cards, upCard, legal };
    return costOf(usual, player(position), position) + lossIn(deck, [...moves, leader(position)]);
  }
  const deck = () => Array.from({ length: 40 }, () => DECK[Math.floor(52 * Math.random())]);
  return mean(Array.from({ length: rounds }, () => lossIn(deck(), [])));
}

/** The test asks this one's hands more often than a table does. */
const neverSplitsAndStandsOnSoftHands: Player = (position) =>
  handValue(position.cards).soft && position.legal.includes("stand")
    ? "stand"
    : perfect({ ...position, legal: position.legal.filter((move) => move !== "split") });
/** And this one's less often. */
const standsOnLowHandsAndInsures: Player = (position) => {
  if (position.legal.includes("insure")) return "insure";
  return handValue(position.cards).total <= 8 ? "stand" : perfect(position);
};

test.each([neverSplitsAndStandsOnSoftHands, standsOnLowHandsAndInsures])(
  "the price of known mistakes is what they lose at a table, and the range holds it: %#",
  (player) => {
    const costs = Array.from({ length: 40 }, () => tested(player).cost);
    const estimate = mean(costs.map(({ likely }) => likely));
    const errorFrom = (loss: number) => Math.abs(estimate / loss - 1);
    expect(errorFrom(lostAtTheTable(player, perfect))).toBeLessThan(0.1);
    // A mistake also changes which hands follow it, and the test cannot see that.
    const truth = lostAtTheTable(player, player);
    expect(errorFrom(truth)).toBeLessThan(0.25);
    expect(
      costs.filter(({ least, most }) => least <= truth && truth <= most).length,
    ).toBeGreaterThanOrEqual(36);
  },
);

test("no misses are ready, but do not prove that mistakes cost nothing", () => {
  const { verdict, right, cost } = tested(perfect);
  expect([verdict, right, cost.likely, cost.least]).toEqual(["ready", 50, 0, 0]);
  expect(cost.most).toBeGreaterThan(0.003);
});

test("one costly miss is not ready, and each miss is filed under the rule that it broke", () => {
  const hands = [
    { cards: ["TS", "6H"], upCard: "KD", legal: ["hit", "stand", "surrender"], weight: 0.02 },
    { cards: ["TS", "2H", "4H"], upCard: "9D", legal: ["hit", "stand"], weight: 0.02 },
    { cards: ["TS", "9H"], upCard: "6D", legal: ["hit", "stand"], weight: 0.05 },
  ] satisfies Parameters<typeof marked>[1];
  const played = (...moves: Move[]) =>
    marked(
      usual,
      hands,
      moves.map((move, at) => ({ move, seconds: [2, 300, 3][at] })),
    );
  expect(played("hit", "hit", "stand")).toMatchObject({ verdict: "ready", seconds: 3 });
  expect(played("surrender", "hit", "hit").verdict).toBe("nearly");
  const rules = weakRules(new Syllabus(usual), played("hit", "stand", "hit").misses);
  expect(rules.map(([title, [{ best }]]) => [title.slice(0, 9), best])).toEqual([
    ["Hard 17 o", "stand"],
    ["When the ", "hit"],
    ["The worst", "surrender"],
  ]);
});

test("the trip's costs follow its stake and hours, as people type them", () => {
  trip.stakeText.set(" £7,50 ");
  trip.hoursText.set("2½ hours");
  expect([trip.tripStake(), trip.tripHours(), trip.currencyFor(usual.rules)]).toEqual([
    7.5,
    2.5,
    "£",
  ]);
  trip.stakeText.set("₹500");
  expect([trip.tripStake(), trip.currencyFor(usual.rules)]).toEqual([500, "₹"]);
  trip.stakeText.set("12€50");
  expect(trip.tripStake()).toBeNull();
  trip.stakeText.set("ten");
  expect(trip.tripProblem()).toMatch(/^The stake must be/);
  expect(trip.currencyFor(PRESETS[2].rules)).toBe("€");
  const costs = trip.costsOnTrip(usual, { likely: 0.02, least: 0.01, most: 0.05 }, 25, 4);
  expect(costs).toMatchObject({ mistakes: 200, least: 100, most: 500 });
  expect(costs.perfect).toBeCloseTo(10_000 * (usual.houseEdge + 0.0003));
  expect([0, 4.26, 9.99, 1234].map((each) => trip.money(each, "$"))).toEqual([
    "$0",
    "$4.30",
    "$10",
    "$1,200",
  ]);
});

async function openTest(storage: Storage) {
  vi.resetModules();
  newTab({ address: "ready.html", storage });
  const state = await import("../../web/src/pages/ready/state");
  await vi.waitUntil(() => state.syllabus.value, { interval: 1 });
  return {
    ...state,
    ...(await import("../../web/src/player/readiness")),
    ...(await import("../../web/src/player/days")),
    play: () => state.answer(perfect(state.handToPlay() as Position), 2),
  };
}

test("it carries on in another tab, counts each hand once, and keeps its result", async () => {
  const storage = new Storage();
  const first = await openTest(storage);
  first.begin();
  first.play();
  const second = await openTest(storage);
  expect(second.handToPlay()).toEqual(first.handToPlay());
  second.play();
  first.play(); // which still shows the hand that the second has answered
  expect(first.test.value?.answers).toHaveLength(2);
  while (first.handToPlay()) {
    expect(first.marking.value).toBeNull();
    first.play();
  }
  expect(first.stage()).toBe("report");
  expect(first.readiness.value.tests).toMatchObject([
    { right: 50, asked: 50, seconds: 2, cost: 0 },
  ]);
  expect(first.answersOn("2000-01-01", "2999-01-01")).toEqual({ right: 50, asked: 50 });
});

test("results merge to one list in any order, within their size", () => {
  const result = fc.record({ at: fc.nat(20), right: fc.nat(50) }).map(({ at, right }) => ({
    at: 1.8e12 + at,
    day: "2026-12-25",
    right,
    asked: 50,
    seconds: 599.9,
    cost: 123.45,
  }));
  const part = fc.array(result, { maxLength: 10 }).map((tests) => ({ format: 1 as const, tests }));
  const { merge } = readiness;
  fc.assert(
    fc.property(part, part, part, (one, two, three) => {
      const all = merge(merge(one, two), three);
      expect(merge(merge(three, merge(two, one)), one)).toEqual(all);
      expect(JSON.stringify(all).length).toBeLessThan(1500);
    }),
  );
});

test.each(PRESETS)("the pocket card's short rows spell out the whole chart: $name", ({ rules }) => {
  const { chart } = strategyFor(rules);
  const spelt = ["Hard", "Soft", ","].flatMap((mark) =>
    shortRows(chart, mark).flatMap(([label, cells]) => {
      const [from, to] = label.split("–").map(Number);
      return Array(to ? to - from + 1 : 1).fill(cells);
    }),
  );
  expect(spelt).toEqual(
    CHART_ROWS.map((row) => UP_CARDS.map((upCard) => shownCell(cellOf(chart, row, upCard)))),
  );
});
