// The checks on a game's answers. Each gives what is wrong in words, or null.
//
// A game's `rules` are the page's own copy of them:
// - name, and stackedPerDeal: the most practice cards that one deal takes
// - hasEnded(state), movesIn(state), cardsIn(state): the cards in dealing order, null if face down
// - termsIn(state): what its deal began with, such as a bank
// - startingTerms(fields), termsAfter(state), opensGame(terms): what a deal has to begin with
// - isChoice(move): false for a move that any client may make for the player
// - replay(deck, terms, moves): the state's own fields. It throws for an illegal move.
// - for a game with a shoe, copiesIn(state) of each card, and deckFrom(sign, stacked, states)

import { deckProblem } from "../lib/deck.js";
import { commitmentTo, isHex32, shuffledDeck, signerOf } from "./shuffle.js";

const NOT_THE_CARDS = "The cards shown are not the cards that the seeds give.";
const NOT_THE_MOVE = "The server did not make the move that you asked for.";
const NOT_THE_TERMS = "The deal did not begin with the chips and terms that it should have.";
const NOT_THE_SEED = "The server’s seed is not the one that it committed to.";

/** Whether `found` has all that `due` has. A later server may add fields. */
export function matches(found, due) {
  if (typeof due === "function") return due(found);
  if (due === null || typeof due !== "object") return found === due;
  if (Array.isArray(due) && !(Array.isArray(found) && found.length === due.length)) return false;
  return Boolean(found) && Object.entries(due).every(([name, part]) => matches(found[name], part));
}

const agreeSoFar = (one, other) =>
  one.every((part, at) => at >= other.length || matches(other[at], part));

const chainOf = ({ fairness: { commitment, clientSeed, nextCommitment } }) => ({
  commitment,
  clientSeed,
  nextCommitment,
});

/** Whether an answer is a state at all: well formed, and true to the cards that it shows. */
export function faultInAnswer(rules, state) {
  try {
    const [cards, hasEnded] = [rules.cardsIn(state), rules.hasEnded(state)];
    if (hasEnded && !isHex32(state.fairness.serverSeed)) return "The server did not show its seed.";
    const faceUp = cards.filter((card) => card !== null);
    const isFormed =
      !deckProblem(faceUp, rules.copiesIn?.(state)) &&
      !(hasEnded && cards.includes(null)) &&
      matches(state, {
        game: rules.name,
        practice: (flag) => typeof flag === "boolean",
        fairness: {
          deal: (deal) => Number.isSafeInteger(deal) && deal > 0,
          commitment: isHex32,
          clientSeed: (seed) => typeof seed === "string",
          serverSeed: hasEnded ? isHex32 : null,
          nextCommitment: isHex32,
        },
      });
    if (!isFormed) return "The server’s answer is not a possible state of this game.";
    const due = rules.replay(cards, rules.termsIn(state), rules.movesIn(state));
    if (matches(state, due)) return null;
  } catch {
    // Whatever cannot be replayed is not by the rules.
  }
  return "The server’s answer does not follow from its cards by the rules.";
}

/** The answer to a move, against the state that the move was made in. */
export function faultInMove(rules, before, move, state) {
  const isNext =
    state.fairness.deal === before.fairness.deal &&
    matches(rules.movesIn(state), [...rules.movesIn(before), move]);
  return isNext ? null : NOT_THE_MOVE;
}

/** The answer to a request for a deal, against what was held and sent. */
export function faultInDeal(rules, pledge, state) {
  if (state.fairness.clientSeed !== pledge.clientSeed)
    return "The server did not use the seed that this page sent.";
  if (state.fairness.deal !== (pledge.deal ?? state.fairness.deal))
    return "The server answered with another deal than the next.";
  return rules.movesIn(state).length ? NOT_THE_MOVE : null;
}

export const pledgeFor = (page, { fairness }) =>
  page.pledges.find(({ clientSeed }) => clientSeed === fairness.clientSeed);

/** A state, against the ledger's pages for its deal and for the one before. */
export function faultInRecord(rules, state, page, earlierPage) {
  const [cards, terms, pledge] = [
    rules.cardsIn(state),
    rules.termsIn(state),
    pledgeFor(page, state),
  ];
  const earlier = earlierPage.shown.at(-1);
  const promises = [pledge?.commitment, earlier?.fairness.nextCommitment].filter(Boolean);
  if (promises.some((promise) => promise !== state.fairness.commitment)) return NOT_THE_SEED;
  if (earlier?.fairness.commitment === state.fairness.commitment)
    return "The server used one seed for two deals.";
  if (pledge?.terms && terms.practice !== pledge.terms.practice) return NOT_THE_CARDS;
  if (pledge?.terms && !matches(terms, pledge.terms)) return NOT_THE_TERMS;
  const carriesOn = earlier && rules.hasEnded(earlier) && !rules.opensGame(terms);
  if (carriesOn && !matches(terms, rules.termsAfter(earlier))) return NOT_THE_TERMS;

  for (const other of page.shown) {
    if (!matches(chainOf(state), chainOf(other))) return NOT_THE_SEED;
    const sameCard = (card) => (found) => card === null || found === null || found === card;
    if (!agreeSoFar(rules.cardsIn(other).map(sameCard), cards)) return NOT_THE_CARDS;
    if (!agreeSoFar(rules.movesIn(other), rules.movesIn(state))) return NOT_THE_MOVE;
    if (!matches(terms, rules.termsIn(other)))
      return "The bank does not follow from the deal’s earlier answers.";
  }
  return null;
}

/** The cards stacked on a deal's deck. Null if they are not known here. */
export function stackOn(rules, page, state) {
  const stack = pledgeFor(page, state)?.stack ?? (state.practice ? null : []);
  return stack && stack.slice(0, rules.stackedPerDeal);
}

/** Every state that was shown of a deal, against the deck that its server seed gives. */
export async function faultInShuffle(rules, page, serverSeed) {
  const [first] = page.shown;
  if (!isHex32(serverSeed)) return "The server did not show its seed.";
  if ((await commitmentTo(serverSeed)) !== first.fairness.commitment) return NOT_THE_SEED;
  const stack = stackOn(rules, page, first);
  if (!stack) return null;
  const sign = await signerOf(serverSeed, first.fairness.clientSeed);
  try {
    const deck = await (rules.deckFrom ?? shuffledDeck)(sign, stack, page.shown);
    const follows = (state) =>
      matches(state, rules.replay(deck, rules.termsIn(state), rules.movesIn(state)));
    if (page.shown.every(follows)) return null;
  } catch {
    // With the real cards, one of the moves was not even legal.
  }
  return NOT_THE_CARDS;
}
