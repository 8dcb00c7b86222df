// Runs a table: one action at a time.

import { ask } from "../lib/api.js";
import { askFirst } from "../lib/ask-first.js";
import { byId, say } from "../lib/dom.js";
import { keepValue } from "../lib/memory.js";
import { focusIsLost, focusOn, onPress } from "../lib/press.js";
import { showProof } from "../proof/mark.js";
import { showLesson, withdrawAdvice } from "./coach.js";
import { Practice } from "./practice.js";
import { EXPIRED, recovering } from "./recovery.js";
import { setUpSheets } from "./sheets.js";
import { setUpShortcuts } from "./shortcuts.js";

/** The coach and the review come and go. A page that shrank would scroll the buttons away. */
function holdScrollPosition() {
  document.body.style.minHeight = scrollY ? `${scrollY + innerHeight}px` : "";
}

/**
 * `page` is what differs between the games:
 * - moves: by each button's id, a function that gives the work to do, or null after saying why not
 * - startFields(): the fields for a new game, or null after saying why not
 * - started(link): draws a new game. `link` is the query of the practice link that it came from.
 * - atStake(state): what a new game would throw away, in words, or null
 * - show(moving): draws the client's state
 * - legalButtons(state): the ids of the buttons that may be pressed, the likeliest first
 * - needsCoach(state): whether there is a choice
 * - advice(state): the `best` button's id, a `sentence` and nodes of `details`. Null if out of reach.
 * - verdict(state): the deal's latest mistake in words, if it has one
 * - endsGame(state): whether the game or its round is over. Only then are the stats read.
 */
export function runTable(client, page) {
  const { judge, rules } = client;
  const buttons = [...Object.keys(page.moves), "new-game"].map(byId);
  const practice = new Practice(rules, (cards) => newGame({ cards }));
  let busy = false;

  async function act(work) {
    if (busy || !work) return;
    busy = true;
    const focused = document.activeElement;
    holdScrollPosition();
    withdrawAdvice();
    for (const button of buttons) button.disabled = true;
    try {
      await recovering(client, page.show, work);
    } finally {
      busy = false;
      showVerdict();
      enableButtons(focused);
    }
    showCoach();
    if (!byId("stats").textContent || page.endsGame(client.state)) showStats();
    if (client.state) await judge.checkAbandoned(client.state.fairness.deal);
    if (!busy) showVerdict();
  }

  function enableButtons(focused) {
    const legal = page.legalButtons(client.state).map(byId);
    for (const button of legal) button.disabled = false;
    const active = document.activeElement;
    const wasDropped = focused !== document.body && (focusIsLost() || active === focused);
    if (wasDropped || active.id === "status") {
      const stays = !focusIsLost(focused) && !["new-game", "status"].includes(focused.id);
      focusOn(stays ? focused : legal[0]);
    }
    practice.announce({ isEmpty: !client.state, canStart: !byId("new-game").disabled });
  }

  async function newGame(stack = practice.link) {
    const [fields, loss] = [page.startFields(), client.state && page.atStake(client.state)];
    if (!fields) return;
    if (loss && !(await askFirst(loss, { yes: "Start a new game", no: "Keep playing" }))) return;
    await act(async () => {
      await client.start(stack?.cards ?? [], fields);
      practice.clear();
      await page.started(stack?.query);
    });
  }

  async function resume() {
    say("Finding your seat…");
    const expired = await client.resume();
    await page.show(false);
    if (expired) say(EXPIRED);
  }

  function showVerdict() {
    const forgive = () => {
      judge.ledger.alarm = null;
      showVerdict();
    };
    showProof(judge.verdict(client.state), client.state?.fairness, judge.ledger.alarm && forgive);
    byId("practice-mark").hidden = !client.state?.practice;
  }

  const showCoach = () => busy || showLesson(page, client.state);

  async function showStats() {
    const stats = await ask(`GET ${rules.name}/stats`);
    byId("stats").textContent = stats ?? "The stats are out of reach just now.";
  }

  // A new deal is marked before its cards are laid. An ending's verdict waits for its last card.
  client.onAnswer = () => (judge.ledger.alarm || !rules.hasEnded(client.state)) && showVerdict();
  setUpSheets();
  setUpShortcuts();
  keepValue(byId("coach-switch"));
  showVerdict();
  for (const [id, prepare] of Object.entries(page.moves)) onPress(byId(id), () => act(prepare()));
  onPress(byId("new-game"), newGame);
  byId("coach-switch").addEventListener("change", showCoach);
  addEventListener("storage", () => busy || showVerdict());
  addEventListener("pageshow", (event) => event.persisted && act(resume));
  act(resume);
  return { newGame, practice };
}
