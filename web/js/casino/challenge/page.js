// A run at a challenge: the daily, or the one that the address names.

import { insist, Refusal } from "../../lib/api.js";
import { byId, say } from "../../lib/dom.js";
import { memoriseHere, recallHere } from "../../lib/memory.js";
import { focusOn, onSubmit, whileDisabled } from "../../lib/press.js";
import { teach } from "../../table/coach.js";
import { offer, onMove, showCards } from "../../table/flashcard.js";
import { preload } from "../../table/row.js";
import { setUpSheets } from "../../table/sheets.js";
import { setUpShortcuts } from "../../table/shortcuts.js";
import { Board } from "./board.js";
import { dailyId, dayOf, today } from "./calendar.js";
import { keep, mayHaveJoined, showList } from "./kept.js";
import { boardLink, idInAddress } from "./links.js";
import { setUpMaking } from "./make.js";
import { inSession } from "./requests.js";
import { showResult } from "./result.js";
import { handInWords, positionOf, printFor, verdictOn } from "./words.js";

// A daily that is half done stays on this tab's felt through midnight.
const id = idInAddress() || recallHere("daily") || dailyId(today());
const day = dayOf(id);
let [run, board] = [null, null];

/** One of "cards", "joining" and "result", or none of them. */
function showPart(part) {
  for (const one of ["cards", "joining", "result"]) byId(one).hidden = one !== part;
  byId("moves").hidden = part !== "cards";
  byId("lesson").hidden = part !== "cards" && !byId("lesson").dataset.kind;
}

function showTitle(title) {
  document.title = `${title} · Deucejack`;
  byId("title").textContent = byId("joining-title").textContent = title;
  if (day || board) return;
  byId("standings").hidden = false;
  byId("to-board").append(boardLink(id, "Show it large"));
  board = new Board(id, () => run);
}

function askForName(words) {
  teach(null);
  showPart("joining");
  say(words);
  focusOn(byId("name"));
}

async function show(latest, { before = "", focused } = {}) {
  run = latest;
  keep(run);
  showTitle(run.title);
  if (day) memoriseHere("daily", run.answers.length && !run.finished ? id : null);
  if (!day && !run.name)
    return askForName("Your name went to someone else after 30 days. Choose another to go on.");
  const { question, size, correct } = run;
  const last = run.answers.at(-1);
  if (question) await preload([...question.hand, question.dealer, null]);
  if (last) teach(last.evLost ? "mistake" : "right", verdictOn(last, run.game));
  else teach(null, "Choose the best move. Each answer is final.");
  showPart(question ? "cards" : "result");
  byId("score").textContent = question ? `Question ${question.number} of ${size}` : (day ?? "");
  if (question) {
    byId("print").textContent = printFor(run);
    showCards(positionOf(question));
    offer(question.possibleMoves, focused);
    return say(`${before}You have ${handInWords(question)}.`);
  }
  say(`Finished: ${correct} of ${size} best moves.`, "good");
  showResult(run);
  board?.refresh();
  if (focused) focusOn(null);
}

async function ownRun() {
  if (day) return inSession("POST challenge/join", { id });
  try {
    return run || mayHaveJoined(id) ? await inSession("GET challenge/state", { id }) : null;
  } catch (error) {
    if (error.code !== "no-game") throw error;
    return null;
  }
}

async function open(before) {
  const found = await ownRun();
  if (found) return show(found, { before });
  const { title, size } = (await insist("GET challenge/board", { id })).body;
  showTitle(title);
  askForName(`${size} Blackjack decisions, the same for everyone.`);
}

function showRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
  const isToday = error.code === "no-challenge" && day === today();
  teach(null);
  showPart(null);
  say(isToday ? `It is not ${day} anywhere just now. Check this device’s date.` : error.message);
}

async function answer(move) {
  const [focused, question] = [document.activeElement, run.question.number];
  offer([], null);
  try {
    await show(await inSession("POST challenge/answer", { id, question, move }), { focused });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await open(error.code === "stale-deal" ? "Answered in another tab. " : "").catch(showRefusal);
  }
}

async function join() {
  const [box, problem] = [byId("name"), byId("name-problem")];
  try {
    if (!box.value.trim()) throw new Refusal({ detail: "Type a name for the board." });
    await show(await inSession("POST challenge/join", { id, name: box.value }));
    focusOn(null); // not a move, which a second Enter would make
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problem.textContent = error.message;
    box.setAttribute("aria-invalid", "true");
    box.focus();
  }
}

setUpSheets();
setUpShortcuts();
onMove(answer);
onSubmit(byId("joining"), () => whileDisabled([byId("join")], join));
byId("name").addEventListener("input", () => byId("name").removeAttribute("aria-invalid"));
byId("making").hidden = !day;
if (day) setUpMaking(id);
showList(id);
addEventListener("storage", () => showList(id));
say("Loading…");
await open().catch(showRefusal);
