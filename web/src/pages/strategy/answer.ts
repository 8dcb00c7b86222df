// The calculator's answer for casino Blackjack.

import type { Card } from "../../api/types";
import { handValue, points, rankName, unseenBesides } from "../../blackjack/cards";
import { HIT_OR_STAND } from "../../blackjack/hands";
import { COUNTS, COUNTS_IN_WORDS, INSURANCE, playsInWords } from "../../blackjack/index-plays";
import { NO_COUNTING, rightPlayInWords } from "../../blackjack/reasons";
import { firstMovesOf, type Position } from "../../blackjack/round";
import { FEWEST_UNSEEN, hasMachine, type Rules } from "../../blackjack/rules";
import { rightPlay, type Strategy } from "../../blackjack/strategy";
import {
  type Question,
  typedCount,
  typedHand,
  typedRanks,
  typedUpCard,
  Unreadable,
} from "../../blackjack/typed-hand";
import { sum, uncapital } from "../../text/words";

export interface Answer {
  sentence: string;
  notes: string[];
  position: Position;
  /** For the numbers behind the move. They are a full shoe's, so a counter's answer has none. */
  unseen?: number[];
}

export const totalTakenAs = (cards: Card[]): string =>
  ` That total is taken as ${cards.map(rankName).join(" and ")}.`;

function unseenOrRefusal(cards: Card[], decks: number) {
  const unseen = unseenBesides(cards, decks);
  const tooMany = cards.find((card) => unseen[points(card) - 1] < 0);
  if (tooMany) {
    const name = points(tooMany) === 10 ? "ten-valued card" : rankName(tooMany).toLowerCase();
    throw new Unreadable(`That is more ${name}s than the shoe holds.`);
  }
  if (sum(unseen) < FEWEST_UNSEEN)
    throw new Unreadable(`At least ${FEWEST_UNSEEN} cards must stay unseen.`);
  return unseen;
}

/** A total is no pair, except that whoever says 20 holds two tens. */
function legalMoves({ cards, isTotal }: ReturnType<typeof typedHand>, upCard: Card, rules: Rules) {
  const { total } = handValue(cards);
  if (total >= 21) return [];
  const legal = cards.length > 2 ? HIT_OR_STAND : firstMovesOf(rules, cards, upCard);
  return legal.filter((move) => move !== "split" || !isTotal || total === 20);
}

function countersNotes(strategy: Strategy, position: Position, trueCount: number) {
  const notes = playsInWords(strategy, position, trueCount);
  const playingOn = { ...position, legal: position.legal.filter((move) => move !== "surrender") };
  if (rightPlay(strategy, position, trueCount).move === "surrender")
    notes.push(`If you cannot surrender, ${rightPlay(strategy, playingOn, trueCount).move}.`);
  if (!COUNTS.includes(trueCount))
    notes.unshift(`Only counts ${COUNTS_IN_WORDS} are solved, so another move may be better here.`);
  return notes;
}

/** Throws `Unreadable`. */
export function answerTo(typed: Question & { seen: string }, strategy: Strategy): Answer {
  const { rules } = strategy;
  const hand = typedHand(typed.hand);
  const { cards } = hand;
  const upCard = typedUpCard(typed.dealer);
  const seen = typedRanks(typed.seen);
  const givenCount = typedCount(typed.trueCount);
  const trueCount = hasMachine(rules) ? null : givenCount;
  const unseen = unseenOrRefusal([...cards, upCard, ...seen], rules.decks);
  const position = { cards, upCard, legal: legalMoves(hand, upCard, rules) };
  const { total } = handValue(cards);
  const hasChoice = total < 21;

  let sentence = hasChoice
    ? rightPlayInWords(strategy, position, trueCount)
    : `That hand is ${total}, so it is ${total > 21 ? "bust" : "finished"}.`;
  const notes = hasChoice && trueCount !== null ? countersNotes(strategy, position, trueCount) : [];

  if (points(upCard) === 1 && cards.length === 2) {
    const offer = { ...position, legal: INSURANCE };
    const advice = rightPlayInWords(strategy, offer, trueCount);
    if (rightPlay(strategy, offer, trueCount).move === "insure")
      sentence = `${advice} ${hasChoice ? `Then ${uncapital(sentence)}` : sentence}`;
    else if (trueCount !== null) notes.push(`First ${uncapital(advice)}`);
    else
      notes.push(
        `The chart never takes insurance. It gains only if over a third of the unseen cards are worth ten, and here ${unseen.at(-1)} of ${sum(unseen)} are.`,
      );
  }
  if (givenCount !== trueCount) notes.unshift(NO_COUNTING);
  if (trueCount !== null && seen.length)
    notes.push("The cards already seen are left out, since the true count sums them up.");
  return {
    sentence: sentence + (hand.isTotal ? totalTakenAs(cards) : ""),
    notes,
    position,
    unseen: hasChoice && trueCount === null ? unseen : undefined,
  };
}
