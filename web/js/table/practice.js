// Practice cards: typed in their sheet, or waiting from a link. A stack is for one game.

import { typedCards } from "../lib/deck.js";
import { byId, say } from "../lib/dom.js";
import { setAddress } from "../lib/memory.js";
import { hideNotice, showNotice } from "../lib/notice.js";
import { onSubmit } from "../lib/press.js";
import { FIRST_BUTTON } from "./recovery.js";
import { closeSheet } from "./sheets.js";

export class Practice {
  /** The link's cards and its other fields, until they are played or cancelled. */
  link = null;
  #linkProblem = null;

  /** `play(cards)` starts a game with them. */
  constructor(rules, play) {
    const [box, problem] = [byId("stack"), byId("stack-problem")];
    const tell = (text) => {
      problem.textContent = text ?? "";
      box.setAttribute("aria-invalid", Boolean(text));
    };
    box.addEventListener("input", () => tell(null));
    onSubmit(box.form, () => {
      const cards = typedCards(box.value);
      const wait = byId("new-game").disabled ? "A new game cannot start just now." : null;
      tell(cards.length ? (rules.stackProblem(cards) ?? wait) : "Type the cards to stack.");
      if (problem.textContent) return;
      closeSheet();
      play(cards);
    });

    const query = new URLSearchParams(location.search);
    const cards = typedCards(query.get("cards") ?? "");
    this.#linkProblem = cards.length ? rules.stackProblem(cards) : null;
    if (cards.length && !this.#linkProblem) this.link = { cards, query };
  }

  /** Says what the link holds, without talking over a game that is on the table. */
  announce({ isEmpty, canStart }) {
    const button = isEmpty ? FIRST_BUTTON : byId("new-game").textContent;
    const next = canStart ? `Press ${button} to play it.` : "Quit this game, then press New game.";
    if (this.#linkProblem) {
      const text = `This practice link cannot be played. ${this.#linkProblem}`;
      if (isEmpty) say(text);
      else showNotice("practice", text);
      this.#linkProblem = null;
    } else if (this.link && isEmpty) {
      say(`A practice deal is ready. ${next}`);
    } else if (this.link) {
      const options = { button: "Cancel", action: () => this.clear(), role: "note" };
      showNotice("practice", `Your link has a practice deal for the next game. ${next}`, options);
    }
  }

  clear() {
    this.link = null;
    byId("stack").value = "";
    hideNotice("practice");
    if (location.search) setAddress(location.pathname + location.hash);
  }
}
