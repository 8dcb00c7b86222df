// Asks a counter for the running count, between rounds.

import { showDialog } from "../lib/ask-first.js";
import { element } from "../lib/dom.js";
import { onPress, onSubmit } from "../lib/press.js";
import { signed } from "../lib/words.js";

const tally = { asked: 0, right: 0 };

/** Resolves when the player is ready for the next round. */
export function checkCount({ runningCount, trueCount }) {
  const box = element("input", { size: 5, autocomplete: "off", "aria-describedby": "count-words" });
  const words = element("p", { id: "count-words", "aria-live": "polite" });
  const check = element("button", { class: "primary" }, "Check");
  const leave = element("button", { type: "button" }, "Skip");
  const question = element("label", {}, "What is the running count? ", box);
  const form = element(
    "form",
    {},
    element("p", {}, question),
    words,
    element("div", {}, check, leave),
  );
  const dialog = element("dialog", { class: "paper", "aria-label": "Count check" }, form);

  onSubmit(form, () => {
    const typed = box.value.normalize("NFKC").replace(/\s/g, "").replace(/[−–—]/, "-");
    if (!/^[+-]?\d{1,3}$/.test(typed)) {
      words.textContent = "Type a whole number, such as 3 or −2.";
      return;
    }
    const isRight = Number(typed) === runningCount;
    tally.asked += 1;
    tally.right += isRight;
    words.textContent =
      `${isRight ? "Right" : "Not quite"}: it is ${signed(runningCount)}, for a true count of ` +
      `${signed(trueCount, 1)}. That makes ${tally.right} right out of ${tally.asked}.`;
    box.disabled = check.hidden = check.disabled = true;
    leave.textContent = "Play on";
    leave.focus();
  });
  onPress(leave, () => dialog.close());
  return showDialog(dialog);
}
