// The drill: one decision after another, judged by the chart, with no session.

import { byId, element, say } from "../../lib/dom.js";
import "../../lib/keep-session.js";
import { memoriseHere, recallHere, setAddress } from "../../lib/memory.js";
import { showNotice } from "../../lib/notice.js";
import { linkTo } from "../../lib/session.js";
import { number, signed } from "../../lib/words.js";
import { teach } from "../../table/coach.js";
import { offer, onMove, showCards, warmUp } from "../../table/flashcard.js";
import { setUpSheets } from "../../table/sheets.js";
import { setUpShortcuts } from "../../table/shortcuts.js";
import { chartTables, shownCell } from "../chart-tables.js";
import { cellOf, chartKey, charts, UP_CARDS, valueName } from "../chart.js";
import { takeLeftMistakes } from "../mistakes.js";
import { offerRules, rulesInWords } from "../rule-choice.js";
import { positionInWords } from "../words.js";
import { setUpFiles } from "./files.js";
import { isMastered, noteAnswer, noteMistake, progress } from "./progress.js";
import { Questions, SUITS } from "./questions.js";

const MOST_LINKED = 50;

const chosenRules = offerRules(byId("rule-choice"));
const sets = byId("sets").elements;
const chosenSet = () => [...sets].find((set) => set.checked).value;
let [all, questions, question, linked] = [null, null, null, []];

function showMap() {
  const { cells } = progress();
  let mastered = 0;
  const tables = chartTables(questions.rows, (row, upCard) => {
    const cell = cells[questions.keyOf(row, upCard)];
    mastered += isMastered(cell);
    if (isMastered(cell)) return shownCell(cellOf(questions.chart, row, upCard));
    if (!cell) return ["blank", "", "not asked yet"];
    return cell.streak ? ["learning", "…", "coming back"] : ["missed", "✗", "missed"];
  });
  byId("map").replaceChildren(...tables);
  const whole = questions.rows.length * UP_CARDS.length;
  byId("score").textContent = `${number(mastered)} of ${whole} mastered`;
}

function askNext() {
  const focused = document.activeElement;
  question = linked.shift() ?? questions.next(chosenSet(), progress(), question?.key);
  const isInsurance = question?.legal.includes("insure") ?? false;
  [byId("moves").hidden, byId("insurance").hidden] = [isInsurance, !isInsurance];
  showCards(question ?? {});
  offer(question?.legal ?? [], focused);
  showMap();
  if (!question) return say("No mistakes are waiting. Choose other hands below.");
  const count = question.trueCount
    ? ` The true count is ${signed(Number(question.trueCount))}.`
    : "";
  say(`You have ${positionInWords(question)}.${count}${isInsurance ? " Insure?" : ""}`);
}

function whyLink({ cards, upCard }) {
  const asked = {
    hand: cards.map(valueName).join(" "),
    dealer: valueName(upCard),
    ...chosenRules(),
  };
  return element("a", { href: linkTo(`strategy.html?${new URLSearchParams(asked)}`) }, "Why?");
}

function answer(move) {
  const { best, key, isException } = question;
  const [isRight, hand] = [move === best, positionInWords(question)];
  const words = isRight
    ? `Right: ${best} with ${hand}.`
    : `Wrong: with ${hand}, ${best} rather than ${move}.`;
  const after = isException
    ? "The cards left make this an exception to the chart."
    : whyLink(question);
  teach(isRight ? "right" : "mistake", `${words} `, after);
  if (key) noteAnswer(key, isRight);
  askNext();
}

function takeUpRules() {
  const rules = chosenRules();
  questions = new Questions(all.charts[chartKey(rules)], rules);
  byId("print").textContent = rulesInWords(rules);
}

/** A link's hands are asked first, once, and those of the chart then join the mistakes. */
function takeUpMistakes() {
  const query = new URLSearchParams(location.search);
  const codes = (query.get("hands")?.match(/\S+/g) ?? []).slice(0, MOST_LINKED);
  linked = codes.map((code) => questions.fromCode(code)).filter(Boolean);
  if (linked.length < codes.length)
    showNotice("practice", "This link has a hand that cannot be read.");
  const left = takeLeftMistakes().map((code) => questions.fromCode(code));
  for (const { key } of [...left, ...linked].filter((one) => one?.key)) noteMistake(key);
  query.delete("hands");
  if (codes.length) setAddress(`?${query}${location.hash}`);
}

function askAfresh() {
  linked = [];
  askNext();
}

setUpSheets();
setUpShortcuts();
say("Loading the chart…");
teach(null, "Choose the chart’s move. The verdict will be here.");
all = await charts({ needed: true });
takeUpRules();
takeUpMistakes();
for (const set of sets) set.checked = set.value === (recallHere("set") ?? "all");
askNext();
warmUp(UP_CARDS.flatMap((rank) => SUITS.map((suit) => rank + suit)));
onMove(answer);
setUpFiles(askAfresh);
byId("sets").addEventListener("change", () => {
  memoriseHere("set", chosenSet());
  askAfresh();
});
byId("rule-choice").addEventListener("change", () => {
  if (location.search) setAddress(location.pathname + location.hash);
  takeUpRules();
  askAfresh();
});
addEventListener("storage", showMap);
