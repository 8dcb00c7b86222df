// The one number box. What is typed is left alone, and is read only when it is to be used.
// It is a text box, because a browser's own would read "7,5" as 75.

import { keepValue } from "./memory.js";
import { number } from "./words.js";

// "1.000" is one in some places and a thousand in others, so it is neither.
const WHOLE = /^\+?(\d+|[1-9]\d{0,2}([, ]\d{3})+)(\.0{0,2})?$/;
const ARROWS = { ArrowUp: 1, ArrowDown: -1 };

export class NumberBox {
  /** `what` begins a sentence: "The stake". Enter in the box calls `onEnter`. */
  constructor(input, { what, min, max, step = 1, onEnter, keptAs }) {
    Object.assign(this, { input, what, min, max, step });
    keepValue(input, keptAs);
    input.addEventListener("input", () => input.removeAttribute("aria-invalid"));
    input.addEventListener("keydown", (event) => {
      if (event.isComposing || !(event.key === "Enter" || event.key in ARROWS)) return;
      event.preventDefault(); // or Enter would also press whatever takes focus next
      if (event.key === "Enter") onEnter();
      else this.set((this.typed ?? 0) + step * ARROWS[event.key]);
    });
  }

  /** The whole number in the box, in range or not. Null for anything else. */
  get typed() {
    const text = this.input.value.normalize("NFKC").trim();
    return WHOLE.test(text) ? Number(text.replace(/[, ]/g, "")) : null;
  }

  /** Why the box cannot be used as it stands, or null if it can. */
  get problem() {
    const { typed, what, min, max, step } = this;
    if (typed !== null && min <= typed && typed <= max && typed % step === 0) return null;
    const kind = step === 1 ? "a whole number" : `a multiple of ${step}`;
    return `${what} must be ${kind} from ${number(min)} to ${number(max)}.`;
  }

  set(value) {
    this.input.value = Math.max(this.min, Math.min(this.max, value - (value % this.step)));
    this.input.dispatchEvent(new Event("input"));
  }

  /** The number, or else null after `tell(problem)`, with the box ready to be put right. */
  take(tell) {
    if (!this.problem) return this.typed;
    tell(this.problem);
    this.input.setAttribute("aria-invalid", "true");
    this.input.focus();
    return null;
  }
}
