// What holds of syncing for any history, and for the fullest.

import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { choicesFor, completed } from "../../web/src/blackjack/rules";
import { playsToLearn } from "../../web/src/blackjack/index-plays";
import { OUTLINE } from "../../web/src/blackjack/outline";
import { cellOf, UP_CARDS } from "../../web/src/blackjack/strategy";
import { DRILLED_ROWS, keyOf } from "../../web/src/games/casino/study/mastery";
import { keysOfPlay } from "../../web/src/games/casino/study/plays";
import { SITE_FIELDS } from "../../web/src/generated/fields";
import { dayAfter } from "../../web/src/text/calendar";
import { type Device, type Fate, newDevice, newSite } from "./devices";
import { seededRules, strategyFor } from "./strategies";

const NOW = Date.parse("2027-01-02T12:00:00Z");
const DAY = 86_400_000;
const KEYS = ["8,8|T|P", "Hard 16|T|R", "Hard 12|3|stand|1|from"];
const upTo = (length: number) => Array.from({ length }, (_, at) => at);

const STUDY = {
  lesson: (on: Device, right: number) => on.noteFinished("values", { right, asked: 5 }),
  answer(on: Device, n: number) {
    const key = KEYS[n % 3];
    on.scheduleOf(key).noteAnswer(key, n > 2);
    on.noteMarks([[key, n > 2 ? "R" : "W"]]);
    on.noteStudy({ right: Number(n > 2), asked: 1 });
  },
  startOver: (on: Device) => on.forgetChart(),
  run: (on: Device, n: number) => on.addRun({ drill: "tray", right: n, asked: 5, seconds: n }),
  test: (on: Device, right: number) =>
    on.addResult({ day: "2027-01-02", right, asked: 50, seconds: 3, cost: 1 }),
  trip: (on: Device, n: number) => on.say("trip", dayAfter("2027-02-01", n)),
  rules: (on: Device, n: number) => on.saveRules(seededRules(n)),
  bank: (on: Device, n: number) => on.savedBank.set(`${n}000`),
};

const Step = fc.record({
  device: fc.nat(2),
  daysOut: fc.constantFrom(0, 0, 1, 2, -400, 3000),
  study: fc.constantFrom(...(Object.keys(STUDY) as (keyof typeof STUDY)[])),
  n: fc.nat(5),
  sync: fc.constantFrom("none", "pull", "push", "push, and go on", "strays"),
  fates: fc.array(fc.constantFrom<Fate>("arrives", "lost", "answer lost", "repeated later")),
});

const progressOn = (device: Device) => ({
  parts: device.SHARED.map(([, part]) => part.value),
  inForce: [device.savedRules.value, device.savedBank.value],
});

test("three devices end alike with nothing lost, whatever the order, the network and the clocks", async () => {
  const devices = [await newDevice(), await newDevice(), await newDevice()];
  const order = fc.shuffledSubarray(
    devices.map((_, at) => at),
    { minLength: 3 },
  );
  const property = fc.asyncProperty(
    fc.array(Step, { size: "medium", maxLength: 30 }),
    order,
    async (steps, last) => {
      const site = newSite();
      const session = site.open();
      for (const [at, device] of devices.entries()) {
        device.forgetAll();
        device.hasSeenLine.set(true);
        device.setSessionId(session);
        device.everyValue.get("device")?.set(`000${at}`);
        await device.pull();
      }
      const along = [];
      const underWay = [];
      for (const { device, daysOut, study, n, sync, fates } of steps) {
        const on = devices[device];
        vi.spyOn(Date, "now").mockReturnValue(NOW + daysOut * DAY);
        STUDY[study](on, n);
        along.push(progressOn(on).parts);
        site.fates = [...fates];
        if (sync === "pull" || sync === "push") await on[sync]();
        if (sync === "push, and go on") underWay.push(on.push());
        if (sync === "strays") site.deliverStrays();
      }
      await Promise.all(underWay);
      site.fates = [];
      for (const at of last) await devices[at].push();
      site.deliverStrays();
      for (const at of last) await devices[at].pull();

      const [first] = devices;
      const final = progressOn(first);
      for (const device of devices) expect(progressOn(device)).toEqual(final);
      // Starting over drops the drill's cells on purpose.
      const mayShrink = steps.some(({ study }) => study === "startOver") && first.drill;
      for (const parts of along)
        for (const [at, [name, part]] of first.SHARED.entries())
          if (part !== mayShrink)
            expect(part.merge(final.parts[at], parts[at]), name).toEqual(final.parts[at]);
      const given = (kind: string) => steps.filter(({ study }) => study === kind).map(({ n }) => n);
      expect(first.answersOn("2000-01-01", "2099-01-01").asked).toBe(given("answer").length);
      expect(first.course.value.lessons.values?.right ?? 0).toBe(Math.max(0, ...given("lesson")));

      site.posts.length = 0;
      for (const device of devices) await device.push();
      expect(site.posts).toEqual([]);
    },
  );
  await fc.assert(property, { numRuns: 25, seed: 31 });
});

/** Every hand's and index play's key under any rules, for a second move too. */
function everyKey() {
  const keys = new Set<string>();
  const names = [
    "decks",
    "hitSoft17",
    "dealerPeeks",
    "surrender",
    "doubleOn",
    "doubleAfterSplit",
    "resplitAces",
  ] as const;
  const all = names.reduce(
    (sets, name) =>
      sets.flatMap((set) => choicesFor(name).map((each) => ({ ...set, [name]: each }))),
    [{}],
  );
  for (const rules of all) {
    const strategy = strategyFor(completed(rules));
    for (const row of DRILLED_ROWS)
      for (const upCard of UP_CARDS)
        for (const letter of cellOf(strategy.chart, row, upCard))
          keys.add(keyOf(row, upCard, letter.toUpperCase()));
    for (const key of playsToLearn(strategy).flatMap(keysOfPlay)) keys.add(key);
  }
  return [...keys];
}

test("the fullest progress fits the server's limit", async () => {
  const on = await newDevice();
  const keys = everyKey();
  const clock = vi.spyOn(Date, "now").mockReturnValue(NOW);
  for (const schedule of [on.drill, on.indexPlays]) {
    const own = keys.filter((key) => on.scheduleOf(key) === schedule);
    const cells = own.map((key) => [key, { streak: 4, due: 999_999, at: NOW }]);
    schedule.set({ format: 1, clock: 999_999, cells: Object.fromEntries(cells) });
  }
  on.reviews.add({
    format: 1,
    logs: Object.fromEntries(
      keys.map((key) => [
        key,
        upTo(8)
          .map((n) => `g2${n}1R`)
          .join(""),
      ]),
    ),
  });
  const dates = upTo(3650).map((n) => dayAfter("2027-01-02", n));
  on.challenges.add({ format: 1, days: dates, list: [] });
  on.days.add({
    format: 1,
    months: Object.fromEntries(dates.map((day) => [day.slice(0, 7), 2 ** 31 - 1])),
    tallies: Object.fromEntries(dates.map((day) => [`${day} ffff`, [9999, 9999, 9999]])),
  });
  for (const { id } of OUTLINE) {
    on.noteFinished(id, { right: 10, asked: 10 });
    on.noteLessonTaken(id, "2027-01-02");
  }
  for (const n of upTo(11)) {
    for (const drill of ["singles", "pairs", "rounds", "tray", "true-count", "indices"])
      on.addRun({ drill, right: 10, asked: 10, seconds: 100.1 + n });
    on.addResult({ day: "2027-01-02", right: 50, asked: 50, seconds: 100 / 3, cost: 100 / 3 });
  }
  for (const name of ["trip", "done"] as const) on.say(name, "2027-01-02");
  on.noteOffered("played", "place", "trip", "reminder", "install");
  on.saveRules(completed({}));
  on.savedRamp.set({
    format: 2,
    from: -11,
    bets: upTo(24).map(() => 10_000),
    plan: "x".repeat(800),
  });
  on.savedStandard.set("count");
  for (const key of on.SETTINGS.keys())
    for (const value of [false, "9".repeat(16)])
      if (!on.settings.value.chosen[key])
        on.settings.add({ format: 1, chosen: { [key]: { at: NOW, value } } });
  clock.mockRestore();

  const { parts } = on.mergeWith(null) ?? { parts: {} };
  expect(Object.keys(parts)).toEqual(on.SHARED.map(([name]) => name));
  expect(JSON.stringify({ format: 1, parts }).length).toBeLessThan(
    SITE_FIELDS.progress.progress.maxBytes,
  );
});
