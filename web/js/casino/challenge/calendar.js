// The player's own calendar. A day is a date such as "2026-12-25", and need not last 24 hours.

import { count } from "../../lib/words.js";

const PREFIX = "daily-";

export const dailyId = (day) => PREFIX + day;
export const dayOf = (id) => (id.startsWith(PREFIX) ? id.slice(PREFIX.length) : null);

const utcDay = (...parts) => new Date(Date.UTC(...parts)).toISOString().slice(0, 10);
const partsOf = (day, later) => day.split("-").map((part, at) => +part + [0, -1, later][at]);
const dayAfter = (day, days) => utcDay(...partsOf(day, days));

export const today = (now = new Date()) => utcDay(now.getFullYear(), now.getMonth(), now.getDate());

/** A streak lasts until a whole day has been missed. */
export function streakOf(days) {
  const last = days.toSorted().at(-1);
  if (!last || last < dayAfter(today(), -1)) return 0;
  let length = 1;
  while (days.includes(dayAfter(last, -length))) length += 1;
  return length;
}

/** Null once the day is over. */
export function timeLeftIn(day) {
  const minutes = Math.ceil((new Date(...partsOf(day, 1)) - Date.now()) / 60_000);
  if (minutes <= 0) return null;
  const parts = { hour: Math.floor(minutes / 60), minute: minutes % 60 };
  return Object.entries(parts)
    .filter(([, amount]) => amount)
    .map(([unit, amount]) => count(amount, unit))
    .join(" and ");
}
