// Requests that need a session, which is opened when there is none.

import { insist } from "../../lib/api.js";
import { openSession } from "../../lib/open-session.js";
import { refreshSessionId, sessionId, setSessionId } from "../../lib/session.js";

async function open() {
  if (!(await openSession())) setSessionId((await insist("POST session")).body.sessionId);
}

export async function inSession(route, fields) {
  refreshSessionId();
  if (!sessionId()) await open();
  try {
    return (await insist(route, fields)).body;
  } catch (error) {
    if (!["no-session", "damaged"].includes(error.code)) throw error;
    await open();
    return (await insist(route, fields)).body;
  }
}
