// What the player has learnt, kept in the browser and in saved files.
//
// Format 1 is { format, clock, cells }. The clock counts answers. A cell's key is its row, its up
// card and the chart's letter, so that it carries over to other rules where the move is the same.
// A cell is { streak, due, at }: right answers since its last miss, the clock at which it comes
// back, and the time of its last answer.

import { memorise, recall } from "../../lib/memory.js";

export class NotOurs extends Error {}

const [FORMAT, KEPT_AS, MARK] = [1, "drill", "deucejack-drill"];
const WAITS = [3, 8, 20];
const KEY = /^((Hard|Soft) \d\d?|[2-9TA],[2-9TA])\|[2-9TA]\|[HSDPR]$/;

export const isMastered = (cell) => cell?.streak >= WAITS.length;

const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
const isCell = ([key, cell]) => KEY.test(key) && [cell?.streak, cell?.due, cell?.at].every(isCount);
const isWhole = (kept) =>
  kept?.format === FORMAT &&
  isCount(kept.clock) &&
  kept.cells?.constructor === Object &&
  Object.entries(kept.cells).every(isCell);

// A later release's progress is left as it is, and this visit keeps its own aside.
export const isFromLaterRelease = recall(KEPT_AS)?.format > FORMAT;
let aside = null;

/** Read afresh each time, since another tab may be drilling too. */
export function progress() {
  const kept = isFromLaterRelease ? aside : recall(KEPT_AS);
  return isWhole(kept) ? kept : { format: FORMAT, clock: 0, cells: {} };
}

function keep(changed) {
  if (isFromLaterRelease) aside = changed;
  else memorise(KEPT_AS, changed);
}

/** A cell that is right at first sight is mastered. One that was missed has to come back. */
export function noteAnswer(key, isRight) {
  const now = progress();
  const streak = isRight ? Math.min(WAITS.length, (now.cells[key]?.streak ?? Infinity) + 1) : 0;
  now.clock += 1;
  now.cells[key] = { streak, due: now.clock + (WAITS[streak] ?? 0), at: Date.now() };
  keep(now);
}

/** For a mistake made elsewhere, which is due at once. */
export function noteMistake(key) {
  const now = progress();
  now.cells[key] = { streak: 0, due: now.clock, at: Date.now() };
  keep(now);
}

export const forgetAll = () => keep({ format: FORMAT, clock: 0, cells: {} });

export const asFile = () => ({ file: MARK, ...progress() });

/** Adds a saved file to what is here, keeping the later answer for each cell. Gives its cells. */
export function mergeFile(saved) {
  if (saved?.file !== MARK) throw new NotOurs("it is not a Deucejack drill file");
  if (saved.format > FORMAT) throw new NotOurs("it is from a later release of Deucejack");
  if (!isWhole(saved)) throw new NotOurs("it is damaged");
  const now = progress();
  for (const [key, { streak, due, at }] of Object.entries(saved.cells)) {
    if (at >= (now.cells[key]?.at ?? 0))
      now.cells[key] = { streak, due: Math.max(0, due - saved.clock + now.clock), at };
  }
  keep(now);
  return Object.keys(saved.cells).length;
}
