// Casino Blackjack's part of the Strategy page.

import { insist } from "../lib/api.js";
import { handValue, points, rankName } from "../lib/deck.js";
import { byId, element } from "../lib/dom.js";
import { typedRanks, Unreadable } from "../lib/typed-hand.js";
import { signed } from "../lib/words.js";
import { chartTables, shownCell } from "./chart-tables.js";
import { byTheChart, cellOf, chartKey, charts, valueName } from "./chart.js";
import { dealerInWords, insuranceAdvice, reason, valueTable } from "./coach.js";
import { edgeInWords, offerRules, rulesInWords } from "./rule-choice.js";

const BET = 10;

export const ownFields = offerRules(byId("rule-choice"));

export async function showChart() {
  const all = await charts({ needed: true });
  const rules = ownFields();
  const chart = all.charts[chartKey(rules)];
  byId("rules-words").textContent = `${rulesInWords(rules)}. ${edgeInWords(all, rules)}`;
  byId("casino-charts").replaceChildren(
    ...chartTables(Object.keys(chart), (row, upCard) => shownCell(cellOf(chart, row, upCard))),
  );
}

function unseenBesides(cards, decks) {
  const unseen = [...Array(9).fill(4 * decks), 16 * decks];
  for (const card of cards) {
    if (unseen[points(card) - 1]-- > 0) continue;
    const name = points(card) === 10 ? "ten-valued card" : rankName(card).toLowerCase();
    throw new Unreadable(`That is more ${name}s than the shoe holds.`);
  }
  if (52 * decks - cards.length < 13) throw new Unreadable("At least 13 cards must stay unseen.");
  return unseen;
}

export async function answer(cards, upCard) {
  const [rules, seen] = [ownFields(), typedRanks(byId("seen").value)];
  if (handValue(cards).total === 21) return ["That hand is 21, so it is finished."];
  const unseen = unseenBesides([...cards, upCard, ...seen], rules.decks);
  const asked = { hand: cards.map(valueName).sort().join(), dealer: valueName(upCard), ...rules };
  const { body: odds } = await insist("GET casino/odds", { ...asked, unseen: unseen.join() });
  const position = { cards, upCard, legal: Object.keys(odds.ev) };
  const chartSays = await byTheChart(rules, position);
  const insurance = () =>
    `${insuranceAdvice(unseen, BET).sentence} Insuring is worth ${signed(BET * odds.insurance, 2)}.`;
  return [
    reason({ ...position, values: odds.ev, dealer: odds.dealer, bet: BET, chartSays }),
    valueTable(odds.ev, BET),
    dealerInWords(odds.dealer),
    ...("insurance" in odds ? [element("p", { class: "aside" }, insurance())] : []),
  ];
}
