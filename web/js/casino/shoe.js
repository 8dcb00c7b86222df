// The shoe as it runs down, and its count for those who ask.

import { byId } from "../lib/dom.js";
import { memorise, recall } from "../lib/memory.js";
import { onPress } from "../lib/press.js";
import { count, signed } from "../lib/words.js";

const button = byId("count");
let [shown, isWanted] = [null, recall("casino.count") === true];

/** `veiled` keeps the count back while the player is being asked for it. */
export function showCount(veiled = false) {
  const { runningCount = 0, trueCount = 0 } = shown?.shoe ?? {};
  const figures = `Running ${signed(runningCount)}\nTrue ${signed(trueCount, 1)}`;
  button.ariaPressed = isWanted;
  button.textContent = isWanted && !veiled ? figures : "Show count";
}

export const isFreshShoe = ({ fairness, rules }) => fairness.shoe === `${rules.decks}`.repeat(52);

export function showShoe(state) {
  shown = state;
  const left = state && state.shoe.unseen.reduce((sum, one) => sum + one) - (state.change === null);
  byId("gauge").style.setProperty("--left", state ? left / (52 * state.rules.decks) : 1);
  const words = state?.shoe.shuffleNext ? "Shuffle next" : state && count(left, "card");
  byId("shoe-words").textContent = words ?? "Full shoe";
  showCount();
}

onPress(button, () => {
  isWanted = !isWanted;
  memorise("casino.count", isWanted);
  showCount();
});
