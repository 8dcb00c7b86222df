// Casino Blackjack's rules as the page rechecks them.
// A `shoe` here is 52 digits, as in docs/fairness.md: the copies of each card in it.

import type { Card, Schemas, ShownCard } from "../../api/types";
import { DECK, deckProblem, handValue, points } from "../../blackjack/cards";
import { FACE_DOWN, type Move, Round } from "../../blackjack/round";
import { BANK, BET, isOffered, type Rules, USUAL_RULES } from "../../blackjack/rules";
import { CASINO_FIELDS } from "../../generated/fields";
import { sum } from "../../text/words";
import type { DueFields, RuleBook, Sign, Untrusted } from "../types";

export type State = Schemas["CasinoState"];
type Terms = Pick<State, "rules" | "bank" | "bet" | "round" | "practice"> & { shoe: string };

const MOST_STACKED = CASINO_FIELDS.start.cards.maxItems;
const INSURANCE_IN_WORDS: Partial<Record<Move, string>> = {
  insure: "insurance",
  decline: "no insurance",
};
const FEWEST_TO_DEAL_FROM = 26;
const KNOWN_RULES: (keyof Rules)[] = [
  "decks",
  "hitSoft17",
  "doubleAfterSplit",
  "surrender",
  "blackjackPays",
  "dealerPeeks",
  "doubleOn",
  "resplitAces",
  "maxHands",
  "penetration",
];

/** The rules whose names this page knows. One that an earlier release left out has its default. */
export const rulesOf = ({ rules }: { rules: Partial<Rules> }) =>
  Object.fromEntries(
    KNOWN_RULES.map((name) => [name, name in rules ? rules[name] : USUAL_RULES[name]]),
  ) as Rules;

const isKnown = ([name, value]: [string, unknown]) =>
  KNOWN_RULES.some((known) => known === name && isOffered(known, value));

export function unknownRuleIn({ rules }: Pick<State, "rules">): string | null {
  const rule = Object.entries(rules).find((one) => !isKnown(one));
  return rule ? `${rule[0]}: ${JSON.stringify(rule[1])}`.slice(0, 60) : null;
}

export const fullShoe = (decks: number) => String(decks).repeat(DECK.length);
const copiesIn = (shoe: string) => [...shoe].map(Number);
const sizeOf = (shoe: string) => sum(copiesIn(shoe));

function isSpent(cardsLeft: number, { decks, penetration }: Rules): boolean {
  const whenFull = DECK.length * decks;
  return 100 * (whenFull - cardsLeft) > penetration * whenFull || cardsLeft < FEWEST_TO_DEAL_FROM;
}

/** Each card's copies once `cards` are dealt. A null card leaves them alone, but takes its turn. */
function without(shoe: string, decks: number, cards: ShownCard[]): number[] {
  const wasRefilled = cards.length > sizeOf(shoe);
  const copies = copiesIn(wasRefilled ? fullShoe(decks) : shoe);
  for (const card of cards) if (card) copies[DECK.indexOf(card)] -= 1;
  if (!copies.every((left) => left >= 0)) throw new RangeError("A card was not in the shoe.");
  return copies;
}

async function deckFrom(sign: Sign, stacked: Card[], states: State[]): Promise<Card[]> {
  const { rules, shoe } = termsIn(states[0]);
  const mostDealt = Math.max(...states.map(({ dealt }) => dealt.length));
  const cards: Card[] = [];
  while (cards.length < mostDealt) {
    const isEmpty = cards.length >= sizeOf(shoe);
    const copies = without(isEmpty ? fullShoe(rules.decks) : shoe, rules.decks, cards);
    const left = DECK.flatMap((card, index) => Array(copies[index]).fill(card));
    const pick = BigInt(`0x${await sign(cards.length)}`) % BigInt(left.length);
    cards.push(stacked[cards.length] ?? left[Number(pick)]);
  }
  return cards;
}

/** The unseen cards by value, and the Hi-Lo count, in a round that began with `shoe`. */
export function countsAfter(
  shoe: string,
  decks: number,
  seen: ShownCard[],
): Omit<State["shoe"], "shuffleNext"> {
  const copies = without(shoe, decks, seen);
  const unseen = Array(10).fill(0);
  DECK.forEach((card, index) => (unseen[points(card) - 1] += copies[index]));
  const acesAndTens = unseen[0] + unseen[9];
  const twosToSixes = sum(unseen.slice(1, 6));
  const runningCount = acesAndTens - twosToSixes;
  return { unseen, runningCount, trueCount: (DECK.length * runningCount) / (sum(unseen) || 1) };
}

function arePossible({ rules, bank, bet, shoe, round }: Terms) {
  const areWhole = [2 * bank, bet / BET.step, round - 1].every(
    (one) => Number.isSafeInteger(one) && one >= 0,
  );
  const isShoe = new RegExp(`^[0-${rules.decks}]{52}$`).test(shoe);
  if (!areWhole || !isShoe || bank < Math.max(bet, BANK.min)) return false;
  return round === 1 ? shoe === fullShoe(rules.decks) : !isSpent(sizeOf(shoe), rules);
}

function replay(deck: ShownCard[], terms: Terms, moves: Move[]): DueFields<State> {
  if (!arePossible(terms)) throw new RangeError("Impossible terms.");
  const { decks } = terms.rules;
  const round = new Round(deck, terms, moves);
  const { change } = round;
  const hasEnded = change !== null;
  const bank = terms.bank + (change ?? 0);
  const dealt = hasEnded ? round.dealt : round.dealt.with(FACE_DOWN, null);
  const dealer = hasEnded ? round.dealer : [round.upCard, null];
  const counts = countsAfter(terms.shoe, decks, dealt);
  const cardsLeft = sum(counts.unseen) - (hasEnded ? 0 : 1); // less the dealer's second card
  return {
    bank,
    insurance: round.insurance,
    change,
    hands: round.hands.map((hand) => ({ ...hand, ...handValue(hand.cards) })),
    activeHand: hasEnded ? null : round.activeHand,
    dealer: { cards: dealer, ...handValue(dealer) },
    dealt,
    possibleMoves: hasEnded && bank >= BANK.min ? ["deal"] : round.legal,
    // The values are the solver's, and are taken on trust.
    review: round.choices.map(({ move, legal }) => ({
      move,
      best: (best) => legal.includes(best),
      bestEv: Number.isFinite,
      evLost: (lost) => Number.isFinite(lost) && lost >= 0,
    })),
    shoe: {
      ...counts,
      trueCount: (found) => Math.abs(found - counts.trueCount) < 1e-6,
      shuffleNext: isSpent(cardsLeft, terms.rules),
    },
  };
}

const listOf =
  (isItem: (item: Untrusted) => boolean): ((list: unknown) => boolean) =>
  (list) =>
    Array.isArray(list) && list.every(isItem);
const isText = (text: unknown) => typeof text === "string";
const areCards = listOf((card) => card === null || DECK.includes(card));

const outlineOf = ({ hands, change }: State): DueFields<State> => ({
  bank: Number.isFinite,
  bet: Number.isFinite,
  insurance: Number.isFinite,
  change: change === null ? null : Number.isFinite,
  hands: listOf(({ cards, bet }) => areCards(cards) && Number.isFinite(bet)),
  activeHand: (index) => (hands[index ?? 0]?.cards.length ?? 0) > 0,
  dealer: { cards: (cards) => areCards(cards) && Boolean(cards[0]) },
  dealt: areCards,
  moves: listOf(isText),
  possibleMoves: listOf(isText),
  review: Array.isArray,
  shoe: {
    unseen: listOf(Number.isFinite),
    runningCount: Number.isFinite,
    trueCount: Number.isFinite,
  },
});

const termsIn = ({ rules, bank, change, bet, round, practice, fairness }: State): Terms => ({
  rules: rulesOf({ rules }),
  bank: bank - (change ?? 0),
  bet,
  round,
  shoe: fairness.shoe,
  practice,
});

function termsAfter(state: State): Partial<Terms> {
  const { bank, round, practice, dealt, fairness } = state;
  const rules = rulesOf(state);
  const terms = { rules, bank, round: round + 1, practice };
  if (unknownRuleIn(state)) return terms; // which may say when to shuffle
  const copies = without(fairness.shoe, rules.decks, dealt);
  return { ...terms, shoe: isSpent(sum(copies), rules) ? fullShoe(rules.decks) : copies.join("") };
}

/**
 * Each reviewed choice, with the cards held, the legal moves and the round's bet.
 * A round under an unknown rule cannot be replayed, and has none.
 */
export function choicesOf(state: State) {
  if (unknownRuleIn(state)) return [];
  const terms = termsIn(state);
  const { rules } = terms;
  const { choices, upCard } = new Round(state.dealt, terms, state.moves);
  return choices.map((choice, step) => ({
    ...choice,
    ...state.review[step],
    upCard,
    rules,
    bet: state.bet,
  }));
}

export function stackProblem(cards: Card[], decks: number): string | null {
  if (cards.length > MOST_STACKED)
    return `There are ${cards.length} cards, and the limit is ${MOST_STACKED}.`;
  return deckProblem(cards, decks);
}

export const casino: RuleBook<
  State,
  Move,
  Terms,
  Rules & { bank: number; bet: number; cards: Card[] }
> = {
  name: "casino",
  stackedPerDeal: MOST_STACKED,
  ledgerFormat: 2, // a page that reads only 1 would hold ten rules against its server's five
  hasEnded: (state) => state.change !== null,
  movesIn: (state) => state.moves,
  isChoice: () => true,
  moveInWords: (move) => INSURANCE_IN_WORDS[move] ?? `a ${move}`,
  cardsIn: (state) => state.dealt,
  copiesIn: (state) => rulesOf(state).decks,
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
  completed: (terms) => ({ ...terms, rules: rulesOf({ rules: terms.rules ?? {} }) }),
  unknownRuleIn,
  outlineOf,
  opensGame: ({ round }) => round === 1,
  replay,
  requestFor: (move) => ({ route: "POST casino/move", fields: { move } }),
};
