// Keeps the session id: in storage, or else in the URL's fragment, which no server is sent.

import { memorise, recall } from "./memory.js";

export const storageWorks = memorise("probe", true);

const fragmentId = () => location.hash.match(/^#session=([\w-]{20,64})$/)?.[1] ?? null;

// Where storage works the fragment is ignored, so a link cannot swap a player's session.
const keptId = () => (storageWorks ? recall("session") : fragmentId());

let id = keptId();

export const sessionId = () => id;

/** Takes up a session that another tab may have opened since this page loaded. */
export function refreshSessionId() {
  id = keptId() ?? id;
}

export function setSessionId(newId) {
  id = newId;
  if (storageWorks) {
    memorise("session", id);
    return;
  }
  history.replaceState(null, "", linkTo(location.pathname + location.search));
  carrySessionInLinks();
}

/** The address of another page, in a form that keeps the player's session. */
export const linkTo = (address) => (storageWorks || !id ? address : `${address}#session=${id}`);

function carrySessionInLinks() {
  for (const link of document.querySelectorAll('a[href*=".html"]')) {
    link.href = linkTo(link.getAttribute("href").split("#")[0]);
  }
}

carrySessionInLinks();
