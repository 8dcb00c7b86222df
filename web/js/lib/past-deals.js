// Reads the session's history.

import { insist, openSession } from "./api.js";
import { sessionId } from "./session.js";

/** Whether there is a history to ask for. Opening the session first finds one held only by cookie. */
export async function hasHistory(game) {
  const session = await openSession();
  return session ? session[game].deal > 0 : sessionId() !== null;
}

export async function historyPage(game, cursor, limit = 100) {
  try {
    return (await insist("GET history", { game, limit, cursor: cursor ?? "" })).body;
  } catch (error) {
    if (error.code === "no-session") return { deals: [], next: null };
    throw error;
  }
}

/** Follows the cursor until `isEnough(deals)` or the end. Gives null if `fetchPage` does. */
export async function collectDeals(fetchPage, isEnough) {
  const deals = [];
  let cursor = "";
  while (cursor !== null && !isEnough(deals)) {
    const page = await fetchPage(cursor);
    if (!page) return null;
    deals.push(...page.deals);
    cursor = page.next;
  }
  return deals;
}

/** The newest deals, up to about `most`. */
export const pastDeals = (game, most = Infinity) =>
  collectDeals(
    (cursor) => historyPage(game, cursor),
    (deals) => deals.length >= most,
  );
