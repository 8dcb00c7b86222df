// What both tables have: shortcut keys, the sheets in the top bar, and the coach switch.

import { typedCards } from "../lib/deck.js";
import { byId, onSubmit } from "../lib/dom.js";
import { memorise, recall } from "../lib/memory.js";

const openSheets = () => document.querySelectorAll(".bar details[open]");

function closeSheets(except = null) {
  for (const sheet of openSheets()) {
    if (sheet.contains(except)) continue;
    if (sheet.contains(document.activeElement)) sheet.querySelector("summary").focus();
    sheet.open = false;
  }
}

function onKey(event) {
  if (event.key === "Escape") closeSheets();
  const typing = event.target.type === "text";
  const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  if (typing || !plain || !byId("shortcuts").checked || !/^[a-z]$/i.test(event.key)) return;
  const control = document.querySelector(`[aria-keyshortcuts="${event.key.toUpperCase()}"]`);
  if (!control) return;
  event.preventDefault();
  control.click();
}

function rememberSetting(box) {
  box.checked = recall(box.id) ?? box.defaultChecked;
  box.addEventListener("change", () => memorise(box.id, box.checked));
}

export function setUpControls() {
  rememberSetting(byId("shortcuts"));
  rememberSetting(byId("coach-switch"));
  document.addEventListener("keydown", onKey);
  document.addEventListener("click", (event) => closeSheets(event.target));
  byId("stack").value = new URLSearchParams(location.search).get("cards") ?? "";
  onSubmit(byId("stack").form, () => byId("new-game").click());
}

export const stackedCards = () => typedCards(byId("stack").value);

/** A stack is for one game, so neither the next game nor a reload repeats it. */
export function clearStack() {
  byId("stack").value = "";
  history.replaceState(null, "", location.pathname + location.hash);
}
