// A board on a page of its own, large enough for a projector.

import { ask, insist, Refusal } from "../../lib/api.js";
import { byId, say } from "../../lib/dom.js";
import { Board } from "./board.js";
import { dayOf } from "./calendar.js";
import { mayHaveJoined } from "./kept.js";
import { addressToShare, idInAddress, playLink } from "./links.js";

async function show(id) {
  if (!id || dayOf(id)) return say("This address names no private challenge. Check the link.");
  say("Loading…");
  const { body: first } = await insist("GET challenge/board", { id });
  const run = mayHaveJoined(id) ? await ask("GET challenge/state", { id }).catch(() => null) : null;
  document.title = `${first.title} · Deucejack`;
  byId("title").textContent = first.title;
  byId("status").replaceChildren("Join at ", playLink(id, addressToShare(id)));
  new Board(id, () => run).show(first);
}

try {
  await show(idInAddress());
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  say(error.message);
}
