// Casino Blackjack's rules as the page rechecks them. proof/checks.js says what each part is for.

import { DECK, deckProblem, handValue, points } from "../lib/deck.js";

export const [MIN_BET, MAX_BET, MAX_BANK] = [10, 10_000, 1_000_000];
const MOST_STACKED = 104;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const totalOf = (cards) => handValue(cards).total;
const fullShoe = (decks) => String(decks).repeat(DECK.length);
const isSpent = (copies, decks) => sum(copies) < Math.max(26, 13 * decks);
const copiesIn = (digits) => [...digits].map(Number);

/** Each card's copies once `cards` are dealt. A null card leaves them alone, but takes its turn. */
function without(digits, decks, cards) {
  const refilledAt = sum(copiesIn(digits));
  const copies = copiesIn(cards.length > refilledAt ? fullShoe(decks) : digits);
  for (const card of cards.filter(Boolean)) copies[DECK.indexOf(card)] -= 1;
  if (!copies.every((left) => left >= 0)) throw new RangeError("A card was not in the shoe.");
  return copies;
}

/** The cards of a round, by docs/fairness.md. */
async function deckFrom(sign, stacked, states) {
  const [{ rules, fairness }, cards] = [states[0], []];
  while (states.some(({ dealt }) => dealt.length > cards.length)) {
    const isEmpty = cards.length >= sum(copiesIn(fairness.shoe));
    const copies = without(isEmpty ? fullShoe(rules.decks) : fairness.shoe, rules.decks, cards);
    const left = DECK.flatMap((card, at) => Array(copies[at]).fill(card));
    const pick = BigInt(`0x${await sign(cards.length)}`) % BigInt(left.length);
    cards.push(stacked[cards.length] ?? left[pick]);
  }
  return cards;
}

/** Plays a round's moves. The face-down card may be null, and is then no blackjack. */
function play(deck, { rules, bank, bet }, moves) {
  const dealt = deck.slice(0, 4);
  const [hands, dealer] = [[{ cards: [deck[0], deck[2]], bet }], [deck[1], deck[3]]];
  const choices = [];
  let [at, insurance, asksInsurance] = [0, 0, deck[1][0] === "A"];

  function draw(cards) {
    if (!deck[dealt.length]) throw new RangeError("A card is missing.");
    dealt.push(deck[dealt.length]);
    cards.push(dealt.at(-1));
  }

  /** Deals on to the next choice, and gives its moves. */
  function legalMoves() {
    const spare = bank - insurance - sum(hands.map((hand) => hand.bet));
    if (asksInsurance) return spare >= bet / 2 ? ["insure", "decline"] : ["decline"];
    const isSplit = hands.length > 1;
    for (; at < hands.length && totalOf(dealer) < 21; at += 1) {
      const { cards } = hands[at];
      if (cards.length === 1) draw(cards);
      if (totalOf(cards) >= 21 || (isSplit && cards[0][0] === "A")) continue;
      const [isTwo, isPair] = [cards.length === 2, points(cards[0]) === points(cards[1])];
      const extras = {
        double: spare >= bet && (!isSplit || rules.doubleAfterSplit),
        split: spare >= bet && isPair && hands.length < 4,
        surrender: !isSplit && rules.surrender,
      };
      return ["hit", "stand", ...Object.keys(extras).filter((move) => isTwo && extras[move])];
    }
    return [];
  }

  let legal = legalMoves();
  for (const move of moves) {
    if (!legal.includes(move)) throw new RangeError("An illegal move.");
    const hand = hands[at];
    if (legal.length > 1) choices.push({ move, legal, cards: [...hand.cards], seen: [...dealt] });
    if (move === "insure") insurance = bet / 2;
    if (move === "hit" || move === "double") draw(hand.cards);
    if (move === "double") hand.bet *= 2;
    if (move === "split") hands.splice(at + 1, 0, { cards: [hand.cards.pop()], bet });
    if (["stand", "double", "surrender"].includes(move)) at += 1;
    asksInsurance = false;
    legal = legalMoves();
  }
  if (legal.length) return { dealt, hands, dealer, choices, at, insurance, legal };

  const isBlackjack = (cards) => cards.length === 2 && totalOf(cards) === 21;
  const natural = hands.length === 1 && isBlackjack(hands[0].cards);
  const gaveUp = moves.includes("surrender");
  const mustDraw = ({ total, soft }) => total < 17 + (soft && rules.hitSoft17);
  if (!natural && !gaveUp && hands.some(({ cards }) => totalOf(cards) <= 21))
    while (mustDraw(handValue(dealer))) draw(dealer);
  for (const hand of hands) {
    const [mine, theirs] = [hand.cards, dealer].map(totalOf);
    const lead = mine > 21 ? -1 : theirs > 21 ? 1 : Math.sign(mine - theirs);
    hand.outcome = ["lose", "draw", "win"][lead + 1];
    if (gaveUp) hand.outcome = "surrender";
    if (natural && !isBlackjack(dealer)) hand.outcome = "blackjack";
  }
  const insured = insurance * (isBlackjack(dealer) ? 2 : -1);
  const change = insured + sum(hands.map((hand) => payoutOf(hand, rules)));
  return { dealt, hands, dealer, choices, at: null, insurance, legal, change };
}

export function payoutOf({ outcome, bet }, { blackjackPays }) {
  const tenths = {
    blackjack: blackjackPays === "3:2" ? 15 : 12,
    win: 10,
    lose: -10,
    surrender: -5,
  };
  return (bet * (tenths[outcome] ?? 0)) / 10;
}

/** The counts of a shoe, from the cards that have been seen in a round that began with `digits`. */
export function countsAfter(digits, decks, seen) {
  const copies = without(digits, decks, seen);
  const unseen = Array(10).fill(0);
  DECK.forEach((card, at) => (unseen[points(card) - 1] += copies[at]));
  const runningCount = unseen[0] + unseen[9] - sum(unseen.slice(1, 6));
  return { unseen, runningCount, trueCount: (52 * runningCount) / (sum(unseen) || 1) };
}

function replay(deck, terms, moves) {
  const { rules, bank, bet, shoe, round } = terms;
  const isWhole = [bank, bet / MIN_BET, round].every((one) => Number.isSafeInteger(one) && one > 0);
  const isShoe = new RegExp(`^[0-${rules.decks}]{52}$`).test(shoe);
  const mayOpen =
    isShoe && (round > 1 ? !isSpent(copiesIn(shoe), rules.decks) : shoe === fullShoe(rules.decks));
  if (!isWhole || !mayOpen || bet > bank) throw new RangeError("Impossible terms.");

  const {
    dealt,
    hands,
    dealer,
    choices,
    at,
    insurance,
    legal,
    change = null,
  } = play(deck, terms, moves);
  const [seen, shown] =
    change === null ? [dealt.with(3, null), [dealer[0], null]] : [dealt, dealer];
  const counts = countsAfter(shoe, rules.decks, seen);
  const left = sum(counts.unseen) - (change === null);
  return {
    bank: bank + change,
    insurance,
    change,
    hands: hands.map((hand) => ({ outcome: null, ...hand, ...handValue(hand.cards) })),
    activeHand: at,
    dealer: { cards: shown, ...handValue(shown) },
    dealt: seen,
    possibleMoves: change !== null && bank + change >= MIN_BET ? ["deal"] : legal,
    // The values are the solver's, and are taken on trust.
    review: choices.map(({ move, legal: options }) => ({
      move,
      best: (best) => options.includes(best),
      bestEv: Number.isFinite,
      evLost: (lost) => Number.isFinite(lost) && lost >= 0,
    })),
    shoe: {
      ...counts,
      trueCount: (found) => Math.abs(found - counts.trueCount) < 1e-6,
      shuffleNext: isSpent([left], rules.decks),
    },
  };
}

const termsIn = ({ rules, bank, change, bet, round, practice, fairness: { shoe } }) => ({
  rules,
  bank: bank - change,
  bet,
  round,
  shoe,
  practice,
});

function termsAfter({ rules, bank, round, practice, dealt, fairness }) {
  const copies = without(fairness.shoe, rules.decks, dealt);
  const shoe = isSpent(copies, rules.decks) ? fullShoe(rules.decks) : copies.join("");
  return { rules, bank, round: round + 1, shoe, practice };
}

/** Each reviewed choice, with the cards held, the legal moves and the cards dealt by then. */
export const choicesIn = (state) =>
  play(state.dealt, termsIn(state), state.moves).choices.map((choice, step) => ({
    ...choice,
    ...state.review[step],
    upCard: state.dealt[1],
  }));

export function stackProblem(cards, decks) {
  if (cards.length > MOST_STACKED)
    return `There are ${cards.length} cards, and the limit is ${MOST_STACKED}.`;
  return deckProblem(cards, decks);
}

export const casino = {
  name: "casino",
  stackedPerDeal: MOST_STACKED,
  hasEnded: (state) => state.change !== null,
  movesIn: (state) => state.moves,
  isChoice: () => true,
  cardsIn: (state) => state.dealt,
  copiesIn: (state) => state.rules.decks,
  deckFrom,
  termsIn,
  startingTerms: ({ bank, bet, cards, ...rules }) => ({
    rules,
    bank,
    bet,
    round: 1,
    practice: cards.length > 0,
  }),
  termsAfter,
  opensGame: ({ round }) => round === 1,
  replay,
  requestFor: (move) => ({ route: "move", fields: { move } }),
};
