// The one choice of rules, which every page shares. An address may bring rules of its own.

import { element } from "../lib/dom.js";
import { memorise, recall } from "../lib/memory.js";
import { number } from "../lib/words.js";
import { chartKey, charts } from "./chart.js";

const KEPT_AS = "casino.rules";
const OPTIONS = {
  decks: ["Decks", 6, [1, 2, 4, 6, 8]],
  blackjackPays: ["Blackjack pays", "3:2", ["3:2", "6:5"]],
  hitSoft17: ["Dealer hits soft 17", true],
  doubleAfterSplit: ["Double after split", true],
  surrender: ["Late surrender", true],
};

export function rulesInWords({ decks, hitSoft17, doubleAfterSplit, surrender, blackjackPays }) {
  return [
    `Blackjack pays ${blackjackPays.replace(":", " to ")}`,
    `Dealer ${hitSoft17 ? "hits" : "stands on"} soft 17`,
    `${decks} deck${decks > 1 ? "s" : ""}`,
    `${doubleAfterSplit ? "Double" : "No double"} after split`,
    surrender ? "Late surrender" : "No surrender",
    "Insurance pays 2 to 1",
  ]
    .map((rule) => rule.replaceAll(" ", "\u00a0"))
    .join(" · ");
}

export function edgeInWords({ houseEdges }, rules) {
  const edge = houseEdges[`${chartKey(rules)} ${rules.blackjackPays}`];
  const whose = edge < 0 ? ", in your favour" : "";
  return `House edge with best play: ${number(100 * edge, 2)}%${whose}.`;
}

/** Fills `box` with the controls, and gives a function that reads them. */
export function offerRules(box) {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const given = Object.keys(OPTIONS).some((name) => name in query) ? query : recall(KEPT_AS);
  const [rules, edge] = [
    {},
    element("p", { "aria-live": "polite" }, "House edge with best play: …"),
  ];

  async function showEdge() {
    const all = await charts();
    edge.textContent = all ? edgeInWords(all, rules) : "The house edge is out of reach just now.";
  }

  const labels = Object.entries(OPTIONS).map(([name, [label, usual, choices]]) => {
    const read = (text) => (choices ?? [true, false]).find((one) => `${one}` === `${text}`);
    rules[name] = read(given?.[name]) ?? usual;
    const control = choices
      ? element("select", {}, ...choices.map((one) => element("option", {}, one)))
      : element("input", { type: "checkbox" });
    const property = choices ? "value" : "checked";
    Object.assign(control, { autocomplete: "off", [property]: rules[name] });
    control.addEventListener("change", () => {
      rules[name] = read(control[property]);
      memorise(KEPT_AS, rules);
      showEdge();
    });
    return choices
      ? element("label", {}, label, control)
      : element("label", { class: "check" }, control, label);
  });
  box.classList.add("rule-choice");
  box.append(...labels, edge);
  showEdge();
  return () => ({ ...rules });
}
