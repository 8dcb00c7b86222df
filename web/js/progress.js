// The Progress page: how well the player chose, apart from how the cards fell.
//
// A game's progress.js gives:
// - noun, method: what one deal is called, and how luck is told from skill
// - choicesOf(deal): each with its `kind` of hand and its `cost`
// - scoreOf(deal), deservedBy(deal), figures(result, deserved, choices), mistakeItem(choice)

import { drawChart } from "./lib/chart.js";
import { byId, element, say, terms } from "./lib/dom.js";
import { keepValueHere, recallHere } from "./lib/memory.js";
import { gamesPlayed, pastDeals } from "./lib/past-deals.js";
import { whileDisabled } from "./lib/press.js";
import { count, number, percent, signed } from "./lib/words.js";

const MOST_DEALS = 1000;
const MISTAKES_SHOWN = 10;
const select = byId("game");

const shareOfBest = (choices) => choices.filter(({ cost }) => !cost).length / choices.length;

function runningTotal(values) {
  let total = 0;
  return [0, ...values.map((value) => (total += value))];
}

function kindRows(choices) {
  return [...new Set(choices.map(({ kind }) => kind))].sort().map((kind) => {
    const made = choices.filter((choice) => choice.kind === kind);
    const bar = element("span", { class: "win" });
    bar.style.width = `${100 * shareOfBest(made)}%`;
    const words = `${percent(shareOfBest(made))} of ${number(made.length)}`;
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, kind),
      element("td", {}, element("div", { class: "bars" }, bar)),
      element("td", {}, words),
    );
  });
}

function showReport(deals, game) {
  const choices = deals.flatMap(game.choicesOf);
  const results = runningTotal(deals.map(game.scoreOf));
  const merits = runningTotal(deals.map(game.deservedBy));
  const [result, merit] = [results.at(-1), merits.at(-1)];

  byId("report").hidden = false;
  byId("figures").replaceChildren(
    ...terms({
      "Best choices": choices.length ? percent(shareOfBest(choices)) : "–",
      ...game.figures(result, merit, choices),
    }),
  );
  byId("kinds").replaceChildren(...kindRows(choices));
  byId("method").textContent = game.method;
  drawChart(byId("chart"), {
    series: [results, merits],
    baseline: 0,
    from: "Start",
    to: `After ${count(deals.length, game.noun)}`,
    description: `Chart of your result, which reaches ${signed(result)}, against what you deserved, ${signed(merit, 1)}.`,
  });
  const items = choices
    .filter(({ cost }) => cost)
    .sort((one, other) => other.cost - one.cost)
    .slice(0, MISTAKES_SHOWN)
    .map((mistake) => game.mistakeItem(mistake));
  byId("mistakes").replaceChildren(
    ...(items.length ? items : [element("li", {}, "None: every choice was the best one.")]),
  );
}

async function show() {
  byId("report").hidden = true;
  say("Loading…");
  const played = await gamesPlayed();
  const most = played.find((name) => [...select.options].some(({ value }) => value === name));
  if (most && !recallHere(select.id)) select.value = most;
  const [name, title] = [select.value, select.selectedOptions[0].text];
  const game = await import(`./${name}/progress.js`);
  const all = (played.includes(name) && (await pastDeals(name, MOST_DEALS))) || [];
  const deals = all.filter((deal) => !deal.practice && deal.result !== "abandoned").reverse();
  if (!deals.length) {
    const promise = "and your skill will show here apart from your luck";
    return say(`Finish a ${game.noun} of ${title}, ${promise}. Practice games do not count.`);
  }
  say(`From your last ${count(deals.length, `finished ${game.noun}`)}, leaving out practice.`);
  showReport(deals, game);
}

keepValueHere(select);
select.addEventListener("change", () => whileDisabled([select], show));
whileDisabled([select], show);
