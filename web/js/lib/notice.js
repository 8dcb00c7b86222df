// Banners for what must not be missed. They float, so they never move the table.

import { element, onPress } from "./dom.js";

const showing = new Map();

/** Shows `text` in place of the last notice of its kind, with Try again if it has a `retry`, or else Dismiss. */
export function showNotice(kind, text, retry) {
  hideNotice(kind);
  const notice = element(
    "div",
    { class: `notice ${kind}`, role: "alert" },
    element("span", {}, text),
  );
  const button = element("button", { type: "button" }, retry ? "Try again" : "Dismiss");
  onPress(button, retry ?? (() => notice.remove()));
  notice.append(button);
  document.querySelector("main").append(notice);
  showing.set(kind, notice);
  return notice;
}

export function hideNotice(kind) {
  showing.get(kind)?.remove();
}
