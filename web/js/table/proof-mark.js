// The small mark on the table, and the details behind it.

import { byId, element } from "../lib/dom.js";
import { hideNotice, showNotice } from "../lib/notice.js";
import { seedList } from "../lib/seeds.js";

const WORDING = {
  none: ["Fair play", "Every deal is checked"],
  sealed: ["Sealed", "This deal is sealed"],
  proved: ["Verified fair", "This deal was fair"],
  practice: ["Stacked deck", "A practice deal"],
  unchecked: ["Not checked", "This page could not check the deal"],
  mismatch: ["Mismatch!", "This deal failed its check"],
};
const PROMISE =
  "The server’s shuffle is fixed before this page adds a seed of its own. When a deal ends, the page redoes the shuffle and compares the cards.";

export function showProof({ kind, reason = PROMISE }, fairness) {
  const [mark, heading] = WORDING[kind];
  byId("proof").dataset.verdict = kind;
  byId("proof-mark").textContent = mark;
  byId("proof-details").replaceChildren(
    element("h2", {}, heading),
    element("p", {}, reason),
    fairness ? seedList(fairness) : "",
  );
  if (kind === "mismatch")
    showNotice("alarm", `Warning: this deal failed its fairness check. ${reason}`);
  else hideNotice("alarm");
}
