// The casino table's state, and what can be done at it.

import { computed, effect, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import type { Card } from "../../api/types";
import { codeOf } from "../../blackjack/hands";
import { DOING } from "../../blackjack/reasons";
import type { Move, Position } from "../../blackjack/round";
import { BET, hasMachine, type Rules } from "../../blackjack/rules";
import { judgedChoices, type Judging } from "../../games/casino/verdicts";
import {
  asksForCount,
  hidesTotals,
  noteRampUsed,
  savedStake,
  standard,
} from "../../player/choices";
import { rulesInForce } from "../../player/rules-in-force";
import { leaveForDrill } from "../../player/schedule";
import { askForStrategy } from "../../player/strategies";
import { tabNote } from "../../player/tab";
import {
  casino,
  fullShoe,
  rulesOf,
  stackProblem,
  type State,
  unknownRuleIn,
} from "../../proof/games/casino";
import { Game } from "../../table/game";
import { Stake } from "../../table/stake";
import { count } from "../../text/words";
import * as nextGame from "./next-game";

const ROUNDS_BETWEEN_CHECKS = 4;

export const isInPlay = (state: State | null): boolean => state?.change === null;
export const isBroke = (state: State | null): boolean => state?.possibleMoves.length === 0;

/** Whether the dealer shuffled before this round. A machine does so unseen, and all the time. */
export const wasShuffled = (state: State): boolean =>
  state.round > 1 &&
  !hasMachine(rulesOf(state)) &&
  state.fairness.shoe === fullShoe(rulesOf(state).decks);

/** For a round that is in play. */
export const positionOf = (state: State): Position => ({
  cards: state.hands[state.activeHand ?? 0].cards,
  upCard: state.dealer.cards[0] as Card,
  legal: state.possibleMoves as Move[],
});

/** Null where there is no game that could go on, or none whose rules this page can tell. */
export const rulesToDealBy = (state: State | null): Rules | null =>
  state && !isBroke(state) && !unknownRuleIn(state) ? rulesOf(state) : null;

export const stake: Stake = new Stake(savedStake, BET, () => {
  const state = game.state.value;
  return !state || isBroke(state) ? nextGame.nextBank() : state.bank;
});

export const game: Game<State> = new Game<State>({
  rules: casino,
  firstButton: "Deal",
  newGameButton: "New bank",
  legalButtons(state) {
    const moves = state?.possibleMoves.filter(
      (move) => move === "deal" || Object.hasOwn(DOING, move),
    ) ?? ["deal"];
    if (isCountDue()) return ["count-answer", "new-game"];
    // Declining is the likelier, and a stray Enter must not buy insurance.
    return moves.includes("insure") ? ["decline", "insure", "new-game"] : [...moves, "new-game"];
  },
  atStake(state) {
    if (isInPlay(state))
      return "This round is still in play. Give it up, and start with a new bank?";
    if (isBroke(state) || state.practice) return null;
    return `You have ${count(state.bank, "chip")}. Leave them, and start with a new bank?`;
  },
  stackProblem: (cards) => stackProblem(cards, rulesInForce.value.decks),
  opening: () => () => game.clearTable(), // the game itself opens with its first bet
  onLinkEnded: nextGame.dropLink,
  stake,
});
const { client } = game;
client.onDealing = noteRampUsed;

/** Those of the game on the table, or else of the game to come. */
export const tableRules = computed(() =>
  game.state.value ? rulesOf(game.state.value) : rulesInForce.value,
);

export const judging = computed<Required<Judging>>(() => ({
  standard: standard(),
  hidesCount: asksForCount.value && !hasMachine(tableRules.value),
}));

/** Once a round is over, a dealer calls the totals out. */
export const areTotalsHidden = (state: State | null): boolean =>
  hidesTotals.value && isInPlay(state);

/** The last round whose count has been given or skipped. */
export const countedAfter = tabNote("countedAfter", v.string(), "");
/** The round whose count has been given, while the reply to it is still being read. */
export const repliedAfter = signal("");

/** It is asked before the next stake is chosen, and never when a shuffle is about to wipe it. */
export function isCountDue(): boolean {
  const state = game.state.value;
  if (!state || !judging.value.hidesCount || !state.possibleMoves.includes("deal")) return false;
  const isTime = state.round % ROUNDS_BETWEEN_CHECKS === 0 && !state.shoe.shuffleNext;
  const { commitment } = state.fairness;
  return isTime && (countedAfter.value !== commitment || repliedAfter.value === commitment);
}

async function noteForDrill(state: State, step: number) {
  const strategy = unknownRuleIn(state) ? null : await askForStrategy(rulesOf(state));
  const choice = strategy && judgedChoices(state, strategy, judging.value)[step];
  if (choice?.canDrill) leaveForDrill(codeOf(choice));
  else if (choice?.missedIndex) leaveForDrill(choice.missedIndex);
}

export const play = (move: Move) =>
  game.act(move, async () => {
    const step = client.state?.review.length ?? 0;
    await client.move(move);
    if (client.state?.review[step]?.move === move) void noteForDrill(client.state, step);
  });

async function bet(chips: number) {
  const { state } = client;
  const rules = rulesToDealBy(state);
  if (!state) {
    const chosen = rulesInForce.value;
    nextGame.wasLinkTakenUp.value = true;
    await game.start({ ...chosen, bank: nextGame.nextBank(), bet: chips });
    // A practice link's rules were asked for, though they are in force no longer.
    if (client.state?.practice) nextGame.keepGame(chosen);
  } else if (rules && nextGame.mustOfferSwitch(rules)) {
    if (await nextGame.agreesToSwitch(rules, state.bank)) await game.clearTable();
  } else {
    await client.dealOn({ bet: chips });
  }
}

export const deal = () => game.isLegal("deal") && game.act("deal", stake.betting(bet));

/** Only a counter has a reason to. */
export const canSitOut = (): boolean => standard() === "count" && !hasMachine(tableRules.value);
export const sitOut = () => game.isLegal("deal") && game.act("sit-out", () => bet(0));

effect(() => {
  if (game.state.value || game.pressed.value) return;
  const linked = untracked(nextGame.takeLinksStake);
  if (linked) stake.suggest(linked);
});
