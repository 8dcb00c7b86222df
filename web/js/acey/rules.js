// Acey Deucey's rules as the page rechecks them. proof/checks.js says what each part is for.

import { deckProblem, rank } from "../lib/deck.js";

export const TABLE_LIMIT = 1_000_000;
const MOST_STACKED_DEALS = 30;
const TALLIED = { wins: "win", losses: "lose", draws: "draw", passes: "pass" };

export function payout(left, middle, right) {
  if (left === right) return middle === left ? 2 : -2;
  if (middle === left || middle === right) return 0;
  return left < middle && middle < right ? 1 : -1;
}

const tallied = (countOf) =>
  Object.fromEntries(
    Object.entries(TALLIED).map(([name, outcome]) => [name, countOf(name, outcome)]),
  );

const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

function replay(deck, terms, moves) {
  const [left, right] = deck.slice(0, 2).sort((one, other) => rank(one) - rank(other));
  const [bet, over] = [moves.find((move) => move !== "quit")?.bet ?? null, moves.includes("quit")];
  const isLegal = bet === null || (isCount(bet) && bet <= Math.min(terms.bank, TABLE_LIMIT));
  const counts = [terms.bank, terms.startingBank, ...Object.values(terms.tally)];
  if (!isLegal || !counts.every(isCount)) throw new RangeError("An impossible bet or bank.");

  const change = bet === null ? null : bet * payout(...[left, deck[2], right].map(rank));
  const result = bet ? ["lose", "draw", "win"][Math.sign(change) + 1] : "pass";
  const outcome = bet === null ? null : result;
  const bank = terms.bank + change;
  const tally = tallied((name, counted) => terms.tally[name] + (outcome === counted));
  const next = bank <= 0 ? [] : [bet === null ? "bet" : "deal"];
  return {
    bank,
    left,
    middle: moves.length ? deck[2] : null,
    right,
    pair: rank(left) === rank(right),
    bet,
    outcome,
    change,
    maxBet: over ? 0 : Math.max(0, Math.min(bank, TABLE_LIMIT)),
    over,
    possibleMoves: over ? [] : [...next, "quit"],
    tally: {
      ...tally,
      deals: Object.values(tally).reduce((sum, part) => sum + part),
      net: bank - terms.startingBank,
    },
  };
}

function stackProblem(cards) {
  const deals = Array.from({ length: Math.ceil(cards.length / 3) }, (_, at) =>
    cards.slice(3 * at, 3 * at + 3),
  );
  const problem = deals.map((deal) => deckProblem(deal)).find(Boolean);
  if (problem || (cards.length % 3 === 0 && deals.length <= MOST_STACKED_DEALS)) return problem;
  return `Cards come in threes, for up to ${MOST_STACKED_DEALS} deals, but there are ${cards.length}.`;
}

const termsAfter = ({ bank, tally, practice }) => ({
  bank,
  startingBank: tally.startingBank,
  tally: tallied((name) => tally[name]),
  practice,
});

export const aceyDeucey = {
  name: "acey",
  stackedPerDeal: 3,
  stackProblem,
  hasEnded: (state) => state.over || state.bet !== null,
  movesIn: ({ bet, over }) => [...(bet === null ? [] : [{ bet }]), ...(over ? ["quit"] : [])],
  isChoice: () => true,
  cardsIn: ({ left, right, middle }) => [left, right, middle],
  termsIn: (state) => ({
    ...termsAfter(state),
    bank: state.bank - state.change,
    tally: tallied((name, counted) => state.tally[name] - (state.outcome === counted)),
  }),
  startingTerms: ({ bank, cards }) =>
    termsAfter({
      bank,
      tally: { ...tallied(() => 0), startingBank: bank },
      practice: cards.length > 0,
    }),
  termsAfter,
  opensGame: ({ tally }) => Object.values(tally).every((count) => count === 0),
  replay,
  requestFor: (move) =>
    move === "quit" ? { route: "quit" } : { route: "bet", fields: { amount: move.bet } },
};
