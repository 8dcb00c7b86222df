// The model of a learner who forgets, through the real plan and the real scheduler.

import "./browser";
import { expect, test, vi } from "vitest";
import { costWithNoStudy, monthOfPlans } from "../../benchmarks/study/month";

test("in a month with gaps no day takes ten minutes, and most mistakes' cost is gone", () => {
  vi.useFakeTimers({ now: 0 });
  const trial = { seed: 1, memory: "Gains from spacing", played: "plays", hasTrip: true } as const;
  const { days, costs, mastery } = monthOfPlans(trial, (time) =>
    vi.advanceTimersByTime(time - Date.now()),
  );
  expect(days.length).toBeLessThanOrEqual(25);
  expect(Math.max(...days.map(({ minutes }) => minutes))).toBeLessThan(10);
  expect(mastery.new).toBe(0);
  expect(costs[0]).toBeLessThan(costWithNoStudy(trial) / 4);
});
