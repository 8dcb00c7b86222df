// The checks on a game's answers. Each gives what is wrong in words, or null.

import type { Card, ShownCard, State } from "../api/types";
import { deckProblem } from "../blackjack/cards";
import { commitmentTo, isHex32, shuffledDeck, signerOf } from "./shuffle";
import type { AnyRules, Claim, DueFields, Page, Pledge, Swap, Untrusted } from "./types";

const NOT_THE_CARDS = "The cards shown are not the cards that the seeds give.";
const NOT_THE_MOVE = "The server did not make the move that you asked for.";
const NOT_THE_TERMS = "The deal did not begin with the chips and terms that it should have.";
const NOT_THE_SEED = "The server’s seed is not the one that it committed to.";
const NO_SEED = "The server did not show its seed.";

/** Whether `found` has all that `due` has. A later server may add fields. */
export function matches(found: Untrusted, due: unknown): boolean {
  if (typeof due === "function") return due(found);
  if (due === null || typeof due !== "object") return found === due;
  if (Array.isArray(due) && !(Array.isArray(found) && found.length === due.length)) return false;
  return Boolean(found) && Object.entries(due).every(([name, part]) => matches(found[name], part));
}

const agreeSoFar = (due: unknown[], found: unknown[]): boolean =>
  due.every((part, index) => index >= found.length || matches(found[index], part));

const couldBe =
  (card: ShownCard): ((found: ShownCard) => boolean) =>
  (found) =>
    card === null || found === null || found === card;

const chainOf = ({ fairness: { commitment, clientSeed, nextCommitment } }: State) => ({
  commitment,
  clientSeed,
  nextCommitment,
});

function hasPossibleCards(rules: AnyRules, state: State): boolean {
  const cards = rules.cardsIn(state);
  const faceUp = cards.filter((card) => card !== null);
  if (deckProblem(faceUp, rules.copiesIn?.(state))) return false;
  return !rules.hasEnded(state) || !cards.includes(null);
}

const canReplay = (rules: AnyRules, state: State): boolean => !rules.unknownRuleIn?.(state);

function isWellFormed(rules: AnyRules, state: State): boolean {
  const due: DueFields<Pick<State, "game" | "practice" | "fairness">> = {
    game: rules.name,
    practice: (flag) => typeof flag === "boolean",
    fairness: {
      deal: (deal) => Number.isSafeInteger(deal) && deal > 0,
      commitment: isHex32,
      clientSeed: (seed) => typeof seed === "string",
      serverSeed: rules.hasEnded(state) ? isHex32 : null,
      nextCommitment: isHex32,
    },
  };
  if (!matches(state, due)) return false;
  if (canReplay(rules, state)) return hasPossibleCards(rules, state);
  return matches(state, rules.outlineOf?.(state));
}

const areAsPledged = (rules: AnyRules, terms: unknown, pledge?: Pledge): boolean =>
  !pledge?.terms || matches(terms, rules.completed?.(pledge.terms) ?? pledge.terms);

const followsFrom = (rules: AnyRules, deck: ShownCard[], state: State): boolean =>
  matches(state, rules.replay(deck, rules.termsIn(state), rules.movesIn(state)));

/** Whether an answer is a state at all: well formed, and true to the cards that it shows. */
export function faultInAnswer(rules: AnyRules, state: State): string | null {
  try {
    const cards = rules.cardsIn(state);
    if (rules.hasEnded(state) && !isHex32(state.fairness.serverSeed)) return NO_SEED;
    if (!isWellFormed(rules, state))
      return "The server’s answer is not a possible state of this game.";
    if (!canReplay(rules, state) || followsFrom(rules, cards, state)) return null;
  } catch {
    // Whatever cannot be replayed is not by the rules.
  }
  return "The server’s answer does not follow from its cards by the rules.";
}

/** A state of the claim's deal, however much later, against what was asked for. */
export function faultInClaim(
  rules: AnyRules,
  { deal, moves, pledge }: Claim,
  state: State,
): string | null {
  if (pledge && state.fairness.clientSeed !== pledge.clientSeed)
    return "The server did not use the seed that this page sent.";
  if (state.fairness.deal !== deal)
    return pledge ? "The server answered with another deal than the next." : NOT_THE_MOVE;
  return matches(rules.movesIn(state).slice(0, moves.length), moves) ? null : NOT_THE_MOVE;
}

/** An answer that came at once, and so must show what was asked for and no more. */
export function faultInPromptAnswer(rules: AnyRules, claim: Claim, state: State): string | null {
  const hasMoreMoves = rules.movesIn(state).length > claim.moves.length;
  return faultInClaim(rules, claim, state) ?? (hasMoreMoves ? NOT_THE_MOVE : null);
}

/** A deal's entry in the history, which may have any shape, against a claim. */
export function faultInEntry(rules: AnyRules, claim: Claim, entry: State): string | null {
  try {
    const hasTerms = areAsPledged(rules, rules.termsIn(entry), claim.pledge);
    const fault = faultInClaim(rules, claim, entry) ?? (hasTerms ? null : NOT_THE_TERMS);
    // An abandoned deal shows all its cards, which no state in play does.
    return fault ?? (rules.hasEnded(entry) ? faultInAnswer(rules, entry) : null);
  } catch {
    return NOT_THE_MOVE;
  }
}

export const pledgeFor = (page: Page, { fairness }: State): Pledge | undefined =>
  page.pledges.find(({ clientSeed }) => clientSeed === fairness.clientSeed);

function dealInWords(bet?: number): string {
  if (bet === 0) return "a round with no bet";
  return bet ? `a bet of ${bet}` : "a new deal";
}

export const claimInWords = (rules: AnyRules, { moves, pledge }: Claim): string =>
  pledge ? dealInWords(pledge.terms?.bet) : rules.moveInWords(moves.at(-1));

/** What a deal shows in place of a request, if this browser did not ask for that too. */
export function swapIn(rules: AnyRules, claim: Claim, page: Page, state: State): Swap | undefined {
  try {
    const step = claim.moves.length - 1;
    const move = rules.movesIn(state)[step];
    const isForeign = claim.pledge ? !pledgeFor(page, state) : move && !wasSent(page, step, move);
    if (!isForeign) return undefined;
    const asked = claimInWords(rules, claim);
    const done = claim.pledge ? dealInWords(rules.termsIn(state).bet) : rules.moveInWords(move);
    return asked === done ? undefined : { asked, done };
  } catch {
    return undefined; // an entry in the history may have any shape
  }
}

export const wasSent = (page: Page, step: number, move: unknown): boolean =>
  page.sent.some((sent) => matches(sent, { step, move }));

/** A state, against the ledger's pages for its deal and for the one before. */
export function faultInRecord(
  rules: AnyRules,
  state: State,
  page: Page,
  earlierPage: Page,
): string | null {
  const cards = rules.cardsIn(state);
  const terms = rules.termsIn(state);
  const pledge = pledgeFor(page, state);
  const earlier = earlierPage.shown.at(-1);
  const promises = [pledge?.commitment, earlier?.fairness.nextCommitment].filter(Boolean);
  if (promises.some((promise) => promise !== state.fairness.commitment)) return NOT_THE_SEED;
  if (earlier?.fairness.commitment === state.fairness.commitment)
    return "The server used one seed for two deals.";
  if (pledge?.terms && terms.practice !== pledge.terms.practice) return NOT_THE_CARDS;
  if (!areAsPledged(rules, terms, pledge)) return NOT_THE_TERMS;
  const carriesOn = earlier && rules.hasEnded(earlier) && !rules.opensGame(terms);
  if (carriesOn && !matches(terms, rules.termsAfter(earlier))) return NOT_THE_TERMS;

  for (const other of page.shown) {
    if (!matches(chainOf(state), chainOf(other))) return NOT_THE_SEED;
    if (!agreeSoFar(rules.cardsIn(other).map(couldBe), cards)) return NOT_THE_CARDS;
    if (!agreeSoFar(rules.movesIn(other), rules.movesIn(state))) return NOT_THE_MOVE;
    if (!matches(terms, rules.termsIn(other)))
      return "The bank does not follow from the deal’s earlier answers.";
  }
  return null;
}

/** The cards stacked on a deal's deck. Null if they are not known here. */
export function stackOn(rules: AnyRules, page: Page, state: State): Card[] | null {
  const stack = pledgeFor(page, state)?.stack ?? (state.practice ? null : []);
  return stack && stack.slice(0, rules.stackedPerDeal);
}

/** Every state that was shown of a deal, against the deck that its server seed gives. */
export async function faultInShuffle(
  rules: AnyRules,
  page: Page,
  serverSeed: unknown,
): Promise<string | null> {
  const [first] = page.shown;
  if (!isHex32(serverSeed)) return NO_SEED;
  if ((await commitmentTo(serverSeed)) !== first.fairness.commitment) return NOT_THE_SEED;
  const stack = stackOn(rules, page, first);
  const states = page.shown.filter((state) => canReplay(rules, state));
  if (!stack || !states.length) return null;
  const sign = await signerOf(serverSeed, first.fairness.clientSeed);
  try {
    const deck = await (rules.deckFrom ?? shuffledDeck)(sign, stack, states);
    if (states.every((state) => followsFrom(rules, deck, state))) return null;
  } catch {
    // With the real cards, one of the moves was not even legal.
  }
  return NOT_THE_CARDS;
}
