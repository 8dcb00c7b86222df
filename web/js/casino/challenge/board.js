// A private challenge's board, which keeps itself current while it is in view.

import { ask, insist } from "../../lib/api.js";
import { byId, element } from "../../lib/dom.js";
import { saveText } from "../../lib/download.js";
import { onPress, whileDisabled } from "../../lib/press.js";
import { count, number } from "../../lib/words.js";
import { handInWords } from "./words.js";

const REFRESH_MS = 5000; // so that a class of 30 stays inside the route's throttle
const MOST_IN_ONE_COLUMN = 10;

const heading = (text) => element("th", { scope: "col" }, text);

function playerTable({ players, size }, ownName) {
  const rows = players.map(({ rank, name, correct, evLost }) =>
    element(
      "tr",
      name === ownName ? { "aria-current": "true" } : {},
      element("td", {}, number(rank)),
      element("th", { scope: "row" }, element("bdi", {}, name)),
      element("td", {}, `${correct}/${size}`),
      element("td", {}, number(evLost, 3)),
    ),
  );
  const head = element("tr", {}, ...["Rank", "Name", "Best", "Cost"].map(heading));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows));
}

function missedMost({ missed, finished }, answers = []) {
  if (!missed) return [element("p", {}, "Only its maker and those who have finished see this.")];
  const items = [...missed.entries()]
    .filter(([, players]) => players)
    .sort(([, one], [, other]) => other - one)
    .map(([at, players]) => {
      const hand = answers[at] ? `, ${handInWords(answers[at])} (${answers[at].best})` : "";
      return element("li", {}, `Question ${at + 1}${hand}: ${players} of ${finished} missed it.`);
    });
  if (!items.length) return [element("p", {}, "No finisher has missed a question.")];
  const hint = element("p", { class: "aside" }, "Play it in this browser to see each hand here.");
  return [element("ul", {}, ...items), ...(answers.length < missed.length ? [hint] : [])];
}

export class Board {
  #words = element("p", { "aria-live": "polite" });
  #players = element("div", { class: "players" });
  #missed = element("div");
  #shown = null;
  #timer = null;
  #asked = 0;
  #isOnScreen = false;

  /** `ownRun()` gives this session's run, if it has one. */
  constructor(id, ownRun) {
    Object.assign(this, { id, ownRun });
    const save = element("button", { type: "button" }, "Download as CSV");
    onPress(save, () => whileDisabled([save], () => this.#download().catch(this.#tell)));
    byId("board").append(
      this.#words,
      this.#players,
      element("details", {}, element("summary", {}, "Questions missed most"), this.#missed),
      element("div", { class: "toolbar" }, save),
    );
    new IntersectionObserver((changes) => {
      this.#isOnScreen = changes.at(-1).isIntersecting;
      this.refresh();
    }).observe(byId("board"));
    document.addEventListener("visibilitychange", () => this.refresh());
  }

  async refresh() {
    clearTimeout(this.#timer);
    const asked = ++this.#asked;
    if (!this.#isOnScreen || document.hidden) return;
    try {
      const board = await ask("GET challenge/board", { id: this.id });
      if (asked !== this.#asked) return;
      this.show(board);
      this.#timer = setTimeout(() => this.refresh(), REFRESH_MS * (0.8 + 0.4 * Math.random()));
    } catch (error) {
      this.#tell(error);
    }
  }

  show(board) {
    const run = this.ownRun();
    const shown = JSON.stringify([board, run?.name, run?.answers.length]);
    if (shown === this.#shown) return; // redrawing would drop a reader's place
    this.#shown = shown;
    if (!board) return this.#tell({ message: "The board is out of reach, and may be behind." });
    const { finished, damaged } = board;
    const unread = damaged ? ` Damaged in storage, and left out: ${damaged}.` : "";
    const own = board.players.find(({ name }) => name === run?.name);
    const rank = own ? `, and your rank is ${number(own.rank)}` : "";
    const done = `${count(finished, "player")} finished${rank}. Cost is the expected value given up.`;
    this.#words.textContent = (finished ? done : "Nobody has finished yet.") + unread;
    this.#players.replaceChildren(finished ? playerTable(board, run?.name) : "");
    this.#players.classList.toggle("many", finished > MOST_IN_ONE_COLUMN);
    this.#missed.replaceChildren(...missedMost(board, run?.answers));
  }

  #tell = ({ message }) => (this.#words.textContent = message);

  async #download() {
    const { body } = await insist("GET challenge/board", { id: this.id, format: "csv" });
    // Reading it as text took off the byte order mark, which Excel needs.
    saveText("deucejack-board.csv", "text/csv", `\uFEFF${body}`);
  }
}
