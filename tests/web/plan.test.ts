// The planner's terms, address and requests, and a plan's way to the table.

import { afterEach, describe, expect, test, vi } from "vitest";
import { newTab, Storage } from "./browser";
import { rampBet } from "../../web/src/blackjack/counting";
import { everyStep, rampOf, risesIn } from "../../web/src/pages/plan/ramp";
import { betterOf, chance } from "../../web/src/pages/plan/words";

const planOf = (parts: object) => parts as never;

async function planner(search = "") {
  newTab({ address: `plan.html?${search}`, storage: new Storage() });
  vi.resetModules();
  vi.useFakeTimers();
  const { server } = await import("../../web/src/player/server");
  const sent: { fields: Record<string, unknown>; answer: (plan: unknown) => void }[] = [];
  vi.spyOn(server, "ask").mockImplementation(
    (_, fields) => new Promise((answer) => sent.push({ fields: fields as never, answer } as never)),
  );
  const page = {
    ...(await import("../../web/src/player/link")),
    ...(await import("../../web/src/pages/plan/terms")),
    ...(await import("../../web/src/pages/plan/state")),
  };
  page.followTerms();
  return { ...page, sent };
}

afterEach(() => vi.useRealTimers());

describe("requests", () => {
  test("a drag beside a second table sends four a second, and ends on where it stopped", async () => {
    const { change, sent } = await planner("for=counter&other.decks=2");
    for (let frame = 0; frame < 300; frame += 1) {
      change({ spread: 2 + (frame % 29) });
      await vi.advanceTimersByTimeAsync(10);
    }
    expect(sent.length).toBeLessThanOrEqual(13);
    change({ spread: 7 });
    await vi.advanceTimersByTimeAsync(1000);
    const last = sent.slice(-2).map(({ fields }) => `${fields.decks} ${fields.spread}`);
    expect(last.sort()).toEqual(["2 7", "6 7"]);
    expect(location.search).toContain("spread=7");
  });

  test("a change after a pause is asked at once, and a late answer never replaces its own", async () => {
    const { change, own, sent } = await planner();
    await vi.advanceTimersByTimeAsync(1000);
    change({ texts: { hours: "6" } });
    expect(sent.map(({ fields }) => fields.hours)).toEqual([4, 6]);
    sent[1].answer("for 6");
    sent[0].answer("for 4");
    await vi.advanceTimersByTimeAsync(1000);
    expect([own.answer.value?.plan, own.isBehind.value]).toEqual(["for 6", false]);

    change({ texts: { hours: "4" } });
    expect([own.answer.value?.plan, sent.length]).toEqual(["for 4", 2]);
  });

  test("an evening's answer is never shown to a counter", async () => {
    const { own, sent, turnTo } = await planner();
    turnTo("counter");
    sent[0].answer("an evening");
    await vi.advanceTimersByTimeAsync(1000);
    expect([own.answer.value, sent[1].fields.spread]).toEqual([undefined, 12]);
  });

  test("an outage is not remembered", async () => {
    const { askAgain, sent } = await planner();
    sent[0].answer(null);
    await vi.advanceTimersByTimeAsync(1000);
    askAgain();
    expect(sent).toHaveLength(2);
  });
});

describe("the terms", () => {
  test.each([
    "",
    "for=counter&unit=$15&bankroll=20,000&risk=2.5%25&spread=8&sitOutBelow=-1&decks=2",
    "ramp=1:2,3:7.5&unit=20&other.blackjackPays=6:5",
  ])("of '%s' come back whole from the address that the page writes", async (search) => {
    const first = await planner(search);
    const again = await planner(location.search.slice(1));
    expect(again.sent[0].fields).toEqual(first.sent[0].fields);
    expect(again.terms.value.other).toEqual(first.terms.value.other);
    expect([...first.linkProblems.value, ...again.linkProblems.value]).toEqual([]);
  });

  test("are read as people type them, and a ramp in units becomes money", async () => {
    const { stakes } = await planner("unit=12,50+€&hours=2½h&tripBankroll=1+000&ramp=1:2,+3:8");
    expect(stakes.value).toMatchObject({ unit: 12.5, hours: 2.5, tripBankroll: 1000 });
    expect(stakes.value?.ramp).toBe("1:$25,3:$100");
  });

  test.each([
    ["unit=", "unit", "from 1 to"],
    ["unit=10.000", "unit", "from 1 to"],
    ["unit=12€50&tripBankroll=5000", "unit", "from 1 to"],
    ["bankroll=9000&tripBankroll=20%25", "tripBankroll", "from 1 to"],
    ["hours=$4", "hours", "from 0.5 to"],
    ["unit=10.125", "unit", "two decimals"],
    ["unit=500", "tripBankroll", "cover one bet"],
    ["bankroll=500&tripBankroll=600", "tripBankroll", "more than your whole bankroll"],
    ["ramp=2:$5", 2, "from 10 to"],
  ])("of '%s' name their fault, and nothing is asked", async (search, at, words) => {
    const { fault, sent } = await planner(search);
    expect([fault.value, sent]).toEqual([{ at, words: expect.stringContaining(words) }, []]);
  });

  test("that a link gets wrong are said, and left out", async () => {
    const { linkProblems, stakes } = await planner("ramp=1:2,99:4&spread=0");
    expect([linkProblems.value.length, stakes.value?.spread]).toEqual([2, 12]);
  });
});

test.each([
  ["1:2,3:8", null, [15, 15, 15, 15, 30, 30, 120, 120]],
  ["1:2,3:8", -1, [0, 0, 15, 15, 30, 30, 120, 120]],
  ["1:2,3:8", 2, [0, 0, 0, 0, 0, 30, 120, 120]],
  ["-1:2,11:4", null, [15, 15, 30, 30, 30, 30, 30, 60]],
  ["0:1", null, Array(8).fill(15)],
])("the table bets by %s, sitting out below %s, as the plan does", (text, sitOutBelow, bets) => {
  const rises = risesIn(text, 15);
  const ramp = rampOf(rises, 15, planOf({ sitOutBelow }));
  expect([-9, -2, -1, 0, 1, 2, 3, 20].map((count) => rampBet(ramp, count, 9999))).toEqual(bets);
  for (const [count, bet] of everyStep(rises, 15, sitOutBelow))
    expect(rampBet(ramp, count, 9999)).toBe(bet);
});

test("two tables are too close to call while their intervals overlap", () => {
  const scoring = (scoreLow: number) => planOf({ score: 1, scoreLow, scoreHigh: scoreLow + 2 });
  const losing = (low: number) => planOf({ score: null, low, high: low + 0.001 });
  const best = scoring(13);
  const cheaper = losing(-0.004);
  expect([betterOf(scoring(10), scoring(11.9)), betterOf(scoring(10), best)]).toEqual([null, best]);
  expect(betterOf(cheaper, losing(-0.0049))).toBeNull();
  expect(betterOf(cheaper, losing(-0.02))).toBe(cheaper);
});

test("a risk is never rounded to nothing or to a certainty", () => {
  expect([0.0004, 0.05, 0.213, 0.996, 1].map(chance)).toEqual([
    "under 0.1%",
    "5.0%",
    "21%",
    "over 99%",
    "100%",
  ]);
});
