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

/** The newest deals, up to about `most`. */
export async function pastDeals(game, most = Infinity) {
  const deals = [];
  let cursor = null;
  do {
    const page = await historyPage(game, cursor);
    deals.push(...page.deals);
    cursor = page.next;
  } while (cursor && deals.length < most);
  return deals;
}
