// Reads the session's history.

import { GAMES } from "../games.js";
import { insist } from "./api.js";
import { openSession } from "./open-session.js";
import { sessionId } from "./session.js";

/** The games that may have a history, most played first. Opening finds a cookie's session too. */
export async function gamesPlayed() {
  const session = await openSession();
  const deals = (game) => (session ? (session[game]?.deal ?? 0) : Number(Boolean(sessionId())));
  return Object.keys(GAMES)
    .filter(deals)
    .sort((one, other) => deals(other) - deals(one));
}

/** Null if the session has gone. */
export async function historyPage(game, cursor, limit = 100) {
  try {
    return (await insist("GET history", { game, limit, cursor: cursor ?? "" })).body;
  } catch (error) {
    if (["no-session", "damaged"].includes(error.code)) return null;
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

/** The newest deals, up to about `most`. Null if the session has gone. */
export const pastDeals = (game, most = Infinity) =>
  collectDeals(
    (cursor) => historyPage(game, cursor),
    (deals) => deals.length >= most,
  );
