// Saving progress and loading it elsewhere. The samples are never regenerated, and tests/pages has
// the file's sessions.

import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { newTab, Storage } from "./browser";

const sample = (name: string) => readFileSync(`tests/samples/${name}.json`, "utf8");
const SAMPLE = sample("progress-1");
const DRILL_SAMPLE = sample("drill-1");
const PARTS = { ...JSON.parse(SAMPLE).parts, sessions: { format: 1, current: null, others: [] } };
const [HOSTING] = JSON.parse(sample("progress-1-host-keys")).parts.hostKeys.list;
const NOW = Date.parse("2027-01-02T12:00:00Z");
const HOUR = 3_600_000;
const KEY = "8,8|T|P";
const OTHER = "9,9|7|S";
const CELL = { streak: 1, due: 4, at: 1000 };
const RUN = { drill: "tray", at: 1, right: 10, asked: 10, seconds: 3 };
const SCORE = { right: 3, asked: 4 };

const fileOf = (parts: object, more = {}) =>
  JSON.stringify({ file: "deucejack-progress", format: 1, parts, ...more });
const learnt = (cells: object, clock = 0) => ({ format: 1, clock, cells });
const runs = (...all: object[]) => ({ format: 1, runs: all });
const keys = (...list: object[]) => ({ format: 1, list });
const listed = (list: object[], days: string[] = []) => ({ format: 1, days, list });
const entry = (id: string, fields = {}) => {
  const expiresAt = "2099-01-01T00:00:00Z";
  return { id, title: "Week 3", expiresAt, made: false, joined: true, ...fields };
};

beforeEach(() => void vi.spyOn(Date, "now").mockReturnValue(NOW));

async function arrive(values: Record<string, unknown> = {}) {
  const storage = new Storage();
  for (const [key, value] of Object.entries(values))
    storage.setItem(`deucejack.${key}`, JSON.stringify(value));
  newTab({ storage });
  vi.resetModules();
  const { loadProgress, progressToSave } = await import("../../web/src/player/saved-file");
  const questions: string[] = [];
  return {
    ...(await import("../../web/src/player/schedule")),
    ...(await import("../../web/src/player/choices")),
    storage,
    questions,
    progressToSave,
    saved: () => JSON.parse(JSON.stringify(progressToSave().contents.parts)),
    load: (text: string, agrees = false) =>
      loadProgress(text, async (question) => (questions.push(question), agrees)),
  };
}

const inAnyOrder = (parts: object) =>
  JSON.parse(JSON.stringify(parts), (_, value) => (Array.isArray(value) ? new Set(value) : value));

test.each([
  "progress-1",
  "progress-1-counting",
  "progress-1-host-keys",
  "browser-b51ec4d/deucejack-progress",
  "browser-synced/deucejack-progress",
])("%s loads whole however often, and is saved again as it was", async (name) => {
  const { load, saved, questions } = await arrive();
  const { parts } = JSON.parse(sample(name));
  delete parts.sessions;
  expect((await load(fileOf(parts))).isSaved).toBe(true);
  const once = saved();
  expect(inAnyOrder(once)).toMatchObject(inAnyOrder(parts));
  await load(fileOf(parts));
  expect([saved(), questions]).toEqual([once, []]);
});

test("the drill's own older file loads, and touches nothing else", async () => {
  const { load, storage, drill } = await arrive();
  await load(DRILL_SAMPLE);
  expect(drill.value.cells).toEqual(JSON.parse(DRILL_SAMPLE).cells);
  expect(Object.keys(storage)).toEqual(["deucejack.custody", "deucejack.drill"]);
});

test("a merge keeps what either side has", async () => {
  const both = "a".repeat(24);
  const ours = "b".repeat(24);
  const theirs = "c".repeat(24);
  const fastest = { ...RUN, seconds: 2 };
  const later = Array.from({ length: 12 }, (_, at) => ({ ...RUN, at: 10 + at }));
  const { load, saved, questions } = await arrive({
    course: { format: 1, lessons: { values: SCORE, soft: SCORE } },
    drill: learnt({ [KEY]: CELL, [OTHER]: CELL }),
    counting: runs({ ...RUN, at: 2, seconds: 1, right: 9 }, ...later.slice(6)),
    "casino.standard": "chart",
    "casino.ramp": { format: 1, bets: Array(7).fill(10) },
    hostKeys: keys({ ...HOSTING, id: both, workedAt: 2 }, { ...HOSTING, id: ours, workedAt: 2 }),
    challenges: listed(
      [
        entry(both, { made: true, joined: false }),
        entry(ours),
        entry("daily-2031-03-02", { left: 4 }),
        entry("daily-2031-03-04", { left: 4 }),
      ],
      ["2031-03-01"],
    ),
  });
  const newKey = { ...HOSTING, hostKey: "f".repeat(32) };
  await load(
    fileOf({
      course: { format: 1, lessons: { values: { ...SCORE, right: 1 }, dealer: SCORE } },
      drill: learnt({ [KEY]: { ...CELL, at: 2000 }, [OTHER]: { ...CELL, at: 1 } }),
      counting: runs(fastest, ...later.slice(0, 6)),
      standard: "exact",
      ramp: { format: 1, bets: Array(7).fill(20) },
      hostKeys: keys({ ...newKey, id: both, workedAt: 3 }, { ...newKey, id: ours, workedAt: 1 }),
      challenges: listed(
        [entry(both), entry(theirs), entry("daily-2031-03-04", { left: 1 })],
        ["2031-03-02"],
      ),
    }),
  );
  expect(questions).toEqual([]);
  expect(saved()).toMatchObject({
    course: { lessons: { values: SCORE, soft: SCORE, dealer: SCORE } },
    drill: { cells: { [KEY]: { at: 2000 }, [OTHER]: CELL } },
    counting: runs(fastest, ...later.slice(2)),
    standard: "chart",
    ramp: { bets: Array(7).fill(10) },
    hostKeys: keys({ hostKey: newKey.hostKey }, { hostKey: HOSTING.hostKey }),
    challenges: listed(
      [entry(both, { made: true }), entry(ours), entry(theirs), { left: 1 }],
      ["2031-03-01", "2031-03-02"],
    ),
  });
});

test.each([
  [true, 2],
  [false, 8],
])("the player settles rules that differ: %s", async (agrees, decks) => {
  const { load, saved, questions } = await arrive({ "casino.rules": { decks: 8 } });
  await load(fileOf({ rules: { decks: 8, maxHands: 4 } }));
  await load(fileOf({ rules: { decks: 2 } }), agrees);
  expect(questions).toEqual([expect.stringMatching(/browser: 8.decks.*file: 2.decks/s)]);
  expect(saved().rules.decks).toBe(decks);
});

test("one who is asked for the count saves that standard, and it holds as soon as it loads", async () => {
  const { standard: theirs } = (await arrive({ "count-check": true })).saved();
  const { load, standard } = await arrive();
  await load(fileOf({ standard: theirs }));
  expect(standard()).toBe("count");
});

test("one's own older file never overrides a later answer, even after the clock is put back", async () => {
  const { load, drill, progressToSave } = await arrive();
  drill.noteAnswer(KEY, true);
  const older = JSON.stringify(progressToSave().contents);
  vi.spyOn(Date, "now").mockReturnValue(NOW - HOUR);
  drill.noteAnswer(KEY, false);
  await load(older);
  expect(drill.value.cells[KEY].streak).toBe(0);
});

test.each([
  ["its answers", NOW + HOUR, NOW - 1],
  ["its saving", NOW - 1, NOW + HOUR],
])("a file only fills gaps if %s are still to come", async (_, at, savedAt) => {
  const missed = { streak: 0, due: 3, at: NOW - HOUR };
  const known = { streak: 3, due: 0, at };
  const { load, saved, drill } = await arrive({
    drill: learnt({ [KEY]: missed }),
    counting: runs({ ...RUN, at: NOW - HOUR, right: 5 }),
    hostKeys: keys({ ...HOSTING, workedAt: NOW - HOUR }),
  });
  const parts = {
    drill: learnt({ [KEY]: known, [OTHER]: known }),
    counting: runs({ ...RUN, at }),
    hostKeys: keys({ ...HOSTING, hostKey: "f".repeat(32), workedAt: at }),
  };
  const text = fileOf(parts, { savedAt: new Date(savedAt).toISOString() });
  await load(text);
  await load(text);
  expect(saved()).toMatchObject({
    drill: { cells: { [KEY]: missed, [OTHER]: { streak: 3 } } },
    counting: runs({ right: 10 }, { right: 5 }),
    hostKeys: keys({ hostKey: HOSTING.hostKey }),
  });
  drill.noteAnswer(OTHER, false);
  await load(text);
  expect(drill.value.cells[OTHER].streak).toBe(0);
});

test("with storage full a load is not called saved, and a file holds what the tab has", async () => {
  const { load, saved, storage, drill } = await arrive();
  storage.fill();
  for (const part of ["course", "drill", "rules", "standard", "challenges"])
    expect((await load(fileOf({ [part]: PARTS[part] }))).isSaved, part).toBe(false);
  drill.noteAnswer("Hard 9|2|H", false);
  expect(saved()).toMatchObject({ course: PARTS.course, rules: PARTS.rules });
  expect(saved().drill.cells).toMatchObject({ ...PARTS.drill.cells, "Hard 9|2|H": { streak: 0 } });
});

test("a bad file names its cause, and changes nothing", async () => {
  const { load, storage } = await arrive({ course: { format: 1, lessons: { own: SCORE } } });
  const before = { ...storage };
  const but = (parts: object) => fileOf({ ...PARTS, ...parts });
  const names = [...Object.keys(PARTS), "counting", "indexPlays", "ramp", "hostKeys"];
  const sessions = (current: unknown, others: string[]) =>
    but({ sessions: { format: 1, current, others } });
  const many = <T>(length: number, make: (at: number) => T) =>
    Array.from({ length }, (_, at) => make(at));
  const lessons = Object.fromEntries(many(100, (at) => [`l${at}`, SCORE]));
  const causes = {
    "it is empty": [" \n"],
    "not a file of Deucejack": ["null", "[]", "name,score"],
    "a download of History": ['{"deals": [], "next": null}'],
    "cut short": [SAMPLE.slice(0, -40)],
    "later release": [
      fileOf({}, { format: 2 }),
      DRILL_SAMPLE.replace('"format": 1', '"format": 2'),
      ...names
        .filter((name) => !["rules", "standard"].includes(name))
        .map((name) => but({ [name]: { format: name === "ramp" ? 3 : 2 } })),
    ],
    "is damaged": [
      fileOf([]),
      DRILL_SAMPLE.replace('"streak": 0', '"streak": "0"'),
      but({ drill: learnt({ nonsense: CELL }) }),
      but({ drill: learnt({}, Number.MAX_SAFE_INTEGER) }),
      but({ course: { format: 1, lessons } }),
      but({ challenges: listed([entry("../x")]) }),
      but({ challenges: listed([], ["1 March"]) }),
      sessions("a\r\nb", []),
      ...names.flatMap((name) => [null, 7, []].map((wrong) => but({ [name]: wrong }))),
      ...[{ right: 11 }, { seconds: "3" }, { drill: "<b>" }, { at: null }].map((wrong) =>
        but({ counting: runs({ ...RUN, ...wrong }) }),
      ),
      ...[{ hostKey: "a\r\nb" }, { id: [HOSTING.id] }, { expiresAt: "soon" }].map((wrong) =>
        but({ hostKeys: keys({ ...HOSTING, ...wrong }) }),
      ),
    ],
    "does not offer (decks: 3)": [but({ rules: { decks: 3 } })],
    "does not offer (charlie: true)": [but({ rules: { charlie: true } })],
    "over 50 other": [
      sessions(
        null,
        many(52, (at) => `${at}`.padStart(32, "0")),
      ),
    ],
  };
  for (const [cause, texts] of Object.entries(causes))
    for (const text of texts) {
      await expect(load(text, true), text.slice(-300)).rejects.toThrow(cause);
      expect({ ...storage }).toEqual(before);
    }
});

test("what a later release wrote is left alone, and the player is told", async () => {
  const later = { format: 2, anything: "else" };
  const { load, storage, progressToSave } = await arrive({ challenges: later });
  const { course, challenges } = PARTS;
  const [, ours, theirs] = (await load(fileOf({ course, challenges, juggling: [3] }))).lines;
  expect(ours).toMatch(/^Left out.*challenges.*later release/);
  expect(theirs).toMatch(/later release/);
  expect(storage.getItem("deucejack.challenges")).toBe(JSON.stringify(later));
  const { notes, contents } = progressToSave();
  expect([notes, contents.parts.challenges, contents.parts.course]).toEqual([
    [ours],
    undefined,
    course,
  ]);
});
