// A finished run: its score, the hands to work on, and for a daily how it compares.

import { practiceLink } from "../../jack/progress.js";
import { insist } from "../../lib/api.js";
import { byId, element, terms } from "../../lib/dom.js";
import { capital, count, number, percent } from "../../lib/words.js";
import { drillLink } from "../mistakes.js";
import { dailyId, dayOf, streakOf, timeLeftIn, today } from "./calendar.js";
import { kept } from "./kept.js";
import { addressToShare, copyBox, playLink } from "./links.js";
import { handInWords, positionOf } from "./words.js";

const sum = (counts) => counts.reduce((total, one) => total + one, 0);

function showMistakes({ answers, game, rules }) {
  const missed = answers.filter(({ move, best }) => move !== best);
  const items = missed.map((answer) => {
    const again =
      game === "casino"
        ? drillLink([positionOf(answer)], rules)
        : practiceLink({ hand: answer.hand, upCard: answer.dealer });
    const words = `${capital(handInWords(answer))}: ${answer.best}, not ${answer.move}. `;
    return element("li", { class: "mistake" }, words, again);
  });
  const canDrillAll = game === "casino" && missed.length > 1;
  byId("missed").hidden = !missed.length;
  byId("mistakes").replaceChildren(...items);
  byId("drill-all").replaceChildren(
    canDrillAll ? drillLink(missed.map(positionOf), rules, "Drill them all") : "",
  );
}

function standingInWords({ finished, byCorrect }, correct) {
  const others = finished - 1;
  if (others < 1) return "You are the first to finish. Come back to see how others did.";
  const [below, level] = [sum(byCorrect.slice(0, correct)), byCorrect[correct] - 1];
  const matched = level > 0 ? `, and matched ${percent(level / others)}` : "";
  return `Of ${count(others, "other player")}, you beat ${percent(below / others)}${matched}.`;
}

async function showStanding({ id, correct }) {
  byId("standing").textContent = "Fetching everyone’s results…";
  const { body: board } = await insist("GET challenge/board", { id });
  byId("standing").textContent = standingInWords(board, correct);
  const columns = board.byCorrect.map((players, score) => {
    const bar = element("span", { class: score === correct ? "own" : "" });
    bar.style.height = `${(3.5 * players) / Math.max(...board.byCorrect)}rem`;
    return element("div", {}, bar, `${score}`);
  });
  const counts = board.byCorrect.map((players, score) => `${number(players)} got ${score}`);
  byId("spread").setAttribute("aria-label", `Players by best moves: ${counts.join(", ")}.`);
  byId("spread").replaceChildren(...columns);
}

function countDown(day) {
  const left = timeLeftIn(day);
  const ready = () => playLink(dailyId(today()), "Play today’s challenge");
  byId("next").replaceChildren(left ? `The next challenge is in ${left}.` : ready());
  if (left) setTimeout(countDown, 1000, day);
}

/** Marks alone, so that it gives no answer away. */
function boastOf({ answers, correct, size }, day, streak) {
  return [
    `Deucejack daily ${day}: ${correct} of ${size}${streak > 1 ? `, ${streak} days running` : ""}`,
    answers.map(({ move, best }) => (move === best ? "✓" : "✗")).join(""),
    addressToShare(),
  ].join("\n");
}

export function showResult(run) {
  const [day, streak] = [dayOf(run.id), streakOf(kept().days)];
  const figures = { "Best moves": `${run.correct} of ${run.size}`, Cost: number(run.evLost, 3) };
  if (day) figures.Streak = count(streak, "day");
  byId("figures").replaceChildren(...terms(figures));
  byId("daily").hidden = !day;
  showMistakes(run);
  if (!day) return;
  byId("boast").replaceChildren(copyBox("result", boastOf(run, day, streak)));
  countDown(day);
  showStanding(run).catch((error) => (byId("standing").textContent = error.message));
}
