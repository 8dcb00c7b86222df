// The stake: a number box, with chips that write into it.

import { byId } from "../lib/dom.js";
import { NumberBox } from "../lib/number-box.js";

export class Stake extends NumberBox {
  /** Enter in the box presses the button `betWith`. */
  constructor({ betWith, ...limits }) {
    super(byId("amount"), { what: "The stake", onEnter: () => byId(betWith).click(), ...limits });
    byId("least").addEventListener("click", () => this.set(this.step));
    for (const chip of document.querySelectorAll("[data-add]"))
      chip.addEventListener("click", () => this.set((this.typed ?? 0) + Number(chip.dataset.add)));
  }

  /** A stake that the last bet left too large comes down, in plain sight, before the next. */
  limitTo(most) {
    const wasLegal = !this.problem;
    this.max = Math.max(this.step, most - (most % this.step));
    if (wasLegal && this.problem) this.set(this.max);
  }
}
