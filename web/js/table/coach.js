// The coach: one sentence on the felt, a mark on the best button, and a panel of details.
// Advice is on show only while its position is on the table.

import { byId, element } from "../lib/dom.js";

let latest = 0;

/** `kind` is "advice", "mistake", "right", or nothing for a quiet hint. */
export function teach(kind, ...words) {
  const lesson = byId("lesson");
  lesson.replaceChildren(...words);
  if (kind) lesson.dataset.kind = kind;
  else delete lesson.dataset.kind;
}

function markBest(best) {
  for (const button of document.querySelectorAll(".actions button")) {
    button.classList.toggle("best", button.id === best);
    if (button.id === best) button.setAttribute("aria-describedby", "lesson");
    else button.removeAttribute("aria-describedby");
  }
}

export function withdrawAdvice() {
  latest += 1;
  byId("advice").classList.add("unseen");
  markBest(null);
  teach(null);
}

/** `page` is as table.js describes it. */
export async function showLesson(page, state) {
  withdrawAdvice();
  const [request, isOn] = [latest, byId("coach-switch").checked];
  if (!isOn || !page.needsCoach(state)) {
    byId("coach").hidden = true;
    const verdict = state && (await page.verdict(state));
    if (request !== latest) return;
    if (verdict) teach("mistake", verdict);
    else if (!state && !isOn) teach(null, "Turn on Coach to see the best move before you choose.");
    return;
  }
  const advice = await page.advice(state);
  if (request !== latest) return;
  if (advice) teach("advice", advice.sentence);
  else teach(null, "The coach is out of reach just now.");
  markBest(advice?.best);
  byId("advice").replaceChildren(...(advice?.details ?? [element("p", {}, "No odds came.")]));
  byId("advice").classList.remove("unseen");
  byId("coach").hidden = false;
}
