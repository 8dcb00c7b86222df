// A round's bet and choices, judged by the standard that the player is held to.

import type { ShownCard } from "../../api/types";
import { rampBet, type TrueCounts, trueCounts } from "../../blackjack/counting";
import { DOING, heldInWords } from "../../blackjack/reasons";
import { FACE_DOWN, type Move } from "../../blackjack/round";
import { hasMachine } from "../../blackjack/rules";
import {
  costOf,
  rightPlay,
  sideOfPlay,
  type Strategy,
  withoutRarePlays,
} from "../../blackjack/strategy";
import { rampUsedIn, type Standard } from "../../player/choices";
import {
  choicesOf,
  countsAfter,
  rulesOf,
  type State,
  unknownRuleIn,
} from "../../proof/games/casino";
import type { ChoiceVerdict } from "../../table/coach";
import { capital, chips, count, number, signed, sum } from "../../text/words";

const EDGE_FOR_EACH_COUNT = 0.005; // Hi-Lo's rule of thumb

export interface Judging {
  standard: Standard;
  /** The player is being tested on the count, so no verdict may give it away. */
  hidesCount?: boolean;
}

type Choice = ReturnType<typeof choicesOf>[number];

interface Finding {
  best: Move;
  isMistake: boolean;
  /** In chips. */
  cost: number;
  /** Such as "the chart says hit". */
  finding?: string;
  /** The side of an index play to learn that was missed. */
  missedIndex?: string;
}

/** It `canDrill` if the drill, which teaches the chart, would agree with the verdict. */
export type JudgedChoice = Choice & Finding & { canDrill: boolean };

function countsIn(round: State, seen: ShownCard[], onFelt: number) {
  const { decks } = rulesOf(round);
  const { runningCount, unseen } = countsAfter(round.fairness.shoe, decks, seen);
  return trueCounts({ runningCount, unseen: sum(unseen), onFelt, decks });
}

/** For a choice that was made when these cards of the round had been `dealt`. */
export const countsAtChoice = (round: State, dealt: ShownCard[]): TrueCounts =>
  countsIn(round, dealt.with(FACE_DOWN, null), dealt.length - 1);

export const countsAtBet = (round: State): TrueCounts => countsIn(round, [], 0);

/** What the round was worth to a counter when it was bet, for each chip. */
export const edgeIn = (round: State, houseEdge: number): number =>
  EDGE_FOR_EACH_COUNT * countsAtBet(round).unrounded - houseEdge;

function byTheChart(choice: Choice, strategy: Strategy): Finding {
  const best = rightPlay(strategy, choice).move;
  const cost = choice.bet * costOf(strategy, choice.move, choice);
  return { best, isMistake: choice.move !== best, cost, finding: `the chart says ${best}` };
}

function byTheCards(choice: Choice, strategy: Strategy): Finding {
  const { move, best, evLost, bet } = choice;
  const finding =
    move === rightPlay(strategy, choice).move
      ? `you followed the chart, but this shoe favours ${DOING[best]}`
      : `${DOING[best]} was better`;
  return { best, isMistake: evLost > 0, cost: bet * evLost, finding };
}

/** Nobody is faulted for a rare index play, whether they make it or not. */
function byTheCount(
  choice: Choice,
  strategy: Strategy,
  round: State,
  hidesCount?: boolean,
): Finding {
  const { move, bet, evLost } = choice;
  const { exact, allowed } = countsAtChoice(round, choice.seen);
  const isRightAt = (trueCount: number) =>
    [strategy, withoutRarePlays(strategy)].some(
      (known) => rightPlay(known, choice, trueCount).move === move,
    );
  if (allowed.some(isRightAt)) return { best: move, isMistake: false, cost: 0 };
  const { move: best, play } = rightPlay(strategy, choice, exact);
  const chartSays = rightPlay(strategy, choice).move;
  const turnsOnCount =
    play && (best !== chartSays || (!play.isRare && [play.move, play.insteadOf].includes(move)));
  // With a machine the chart is the standard, though the cards on the felt may excuse a move.
  if (!turnsOnCount || hasMachine(strategy.rules)) return byTheChart(choice, strategy);
  const at = hidesCount ? "the count" : `a true count of ${signed(exact)}`;
  return {
    best,
    isMistake: true,
    cost: bet * evLost,
    finding: `${at} says ${best}`,
    missedIndex: play.isRare ? undefined : sideOfPlay(play, exact),
  };
}

/** A round under a rule that this page does not know has none. */
export const judgedChoices = (
  round: State,
  strategy: Strategy,
  { standard, hidesCount }: Judging,
): JudgedChoice[] =>
  choicesOf(round).map((choice) => {
    const found = { chart: byTheChart, exact: byTheCards, count: byTheCount }[standard](
      choice,
      strategy,
      round,
      hidesCount,
    );
    const isTheCharts = found.best === rightPlay(strategy, choice).move && !found.missedIndex;
    return { ...choice, ...found, canDrill: found.isMistake && isTheCharts };
  });

/** Null for a bet that is held to no ramp. */
export function judgedBet(round: State, { standard, hidesCount }: Judging): ChoiceVerdict | null {
  const ramp =
    standard === "count" && !unknownRuleIn(round) && rampUsedIn(round.fairness.commitment);
  if (!ramp || hasMachine(rulesOf(round))) return null;
  const { exact, allowed } = countsAtBet(round);
  const betAt = (trueCount: number) => rampBet(ramp, trueCount, round.bank - (round.change ?? 0));
  const isMistake = !allowed.some((each) => betAt(each) === round.bet);
  const due = betAt(exact) ? `bets ${number(betAt(exact))}` : "sits out";
  const why = hidesCount
    ? " for the count"
    : `: your ramp ${due} at a true count of ${signed(exact)}`;
  const made = round.bet ? `Your bet of ${count(round.bet, "chip")}` : "Sitting out";
  const fault = round.bet ? `too ${round.bet > betAt(exact) ? "high" : "low"}` : "wrong";
  // The ramp trades winnings against risk, so a bet that is off it has no one price in chips.
  return {
    isMistake,
    cost: 0,
    words: `${made} was ${isMistake ? fault + why : "right"}.`,
  };
}

export const costInWords = (cost: number): string =>
  cost ? `${chips(cost)} on average` : "next to nothing";

/** For the line under the felt. */
export function verdictOn(choice: JudgedChoice, { hidesTotal = false } = {}): ChoiceVerdict {
  const { move, isMistake, cost, finding, legal } = choice;
  const on = hidesTotal || legal.includes("insure") ? "" : `on ${heldInWords(choice)}, `;
  if (!isMistake) return { isMistake, cost, words: capital(`${on}${DOING[move]} was right.`) };
  const brief = capital(`${on}${finding}.`);
  return {
    isMistake,
    cost,
    brief,
    words: `${brief} ${capital(DOING[move])} costs ${costInWords(cost)}.`,
  };
}
