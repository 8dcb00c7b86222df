// Puts the casino solver's numbers into words.

import { aRank, totalName } from "../lib/deck.js";
import { element } from "../lib/dom.js";
import { whyHitOrStand } from "../lib/reasons.js";
import { capital, chips, digitsToTell, percents, signed } from "../lib/words.js";
import { DOING } from "./words.js";

/** Of the legal moves alone. The answer lists its moves in the order that settles ties. */
export const legalValues = ({ ev }, legal) =>
  Object.fromEntries(Object.entries(ev).filter(([move]) => legal.includes(move)));

export const bestOf = (values) =>
  Object.keys(values).reduce((best, move) => (values[move] > values[best] ? move : best));

/** `chartSays` is null if the chart is out of reach. */
export function reason({ values, dealer, cards, upCard, bet, chartSays }) {
  const [best, hand, up] = [bestOf(values), totalName(cards), aRank(upCard)];
  if (chartSays && values[best] > values[chartSays]) {
    const gain = chips(bet * (values[best] - values[chartSays]));
    return `${capital(best)}: the chart says ${chartSays}, but the cards left in this shoe make ${DOING[best]} better by ${gain}.`;
  }
  const earns = values.split > 0 ? "win more" : "lose less";
  const why = {
    double: `Double: ${hand} with one more card beats ${up} often enough to be worth twice the bet.`,
    split: `Split: against ${up}, two hands that each start with ${aRank(cards[0])} ${earns} than one ${hand}.`,
    surrender: `Surrender: however you play ${hand} against ${up}, you lose over half your bet on average.`,
  };
  return why[best] ?? whyHitOrStand(best, cards, upCard, dealer.bust);
}

export function insuranceAdvice(unseen, bet) {
  const [tens, all] = [unseen.at(-1), unseen.reduce((sum, one) => sum + one)];
  const values = { decline: 0, insure: (3 * tens - all) / (2 * all) };
  const share = `${tens} of the ${all} unseen cards are worth ten`;
  const sentence =
    values.insure > 0
      ? `Insure: the chart never does, but in this shoe ${share}, which is over a third.`
      : `Decline: insurance needs over a third, and only ${share}.`;
  return { best: bestOf(values), sentence, details: [valueTable(values, bet)] };
}

export function verdict({ move, best, cost, cards }, chartSays) {
  const better = `${DOING[best]} was better than ${DOING[move]} by ${chips(cost)}.`;
  if (best === "decline") return capital(better);
  if (move === chartSays) return `You followed the chart, but for this shoe ${better}`;
  return `On ${totalName(cards)}, ${better}`;
}

export function valueTable(values, bet) {
  const [best, ranked] = [
    bestOf(values),
    Object.entries(values).sort((one, other) => other[1] - one[1]),
  ];
  const digits = digitsToTell(bet * ranked[0][1], bet * ranked[1][1], 2);
  const reach = Math.max(1, ...Object.values(values).map(Math.abs));
  const rows = ranked.map(([move, value]) => {
    const bar = element("span", { class: value > 0 ? "win" : "lose" });
    bar.style.width = `${(50 * Math.abs(value)) / reach}%`;
    bar.style.marginLeft = `${50 + (50 * Math.min(0, value)) / reach}%`;
    return element(
      "tr",
      { class: move === best ? "best" : "" },
      element("th", { scope: "row" }, capital(move)),
      element("td", {}, element("div", { class: "bars" }, bar)),
      element("td", {}, signed(bet * value, digits)),
    );
  });
  const caption = element("caption", {}, `Chips won on average, for a bet of ${bet}`);
  return element("table", { class: "values" }, caption, element("tbody", {}, ...rows));
}

export function dealerInWords(dealer) {
  const shares = percents(Object.values(dealer));
  const finishes = Object.keys(dealer).map((total, at) => `${total}:\u00a0${shares[at]}`);
  return element(
    "p",
    { class: "aside" },
    `If you stand, the dealer finishes on ${finishes.join(" · ")}`,
  );
}
