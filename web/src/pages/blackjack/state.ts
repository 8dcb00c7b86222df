// The House Blackjack table's state, what can be done at it, and what it says.

import { aRank, deckProblem, handValue, totalName } from "../../blackjack/cards";
import { DOING } from "../../blackjack/reasons";
import type { Move } from "../../blackjack/round";
import { heldIn, resultInWords, upCardIn } from "../../games/jack/words";
import { BadAnswer } from "../../proof/client";
import { blackjack, type State } from "../../proof/games/jack";
import { valuesOf } from "../../proof/games/jack-solver";
import type { ChoiceVerdict } from "../../table/coach";
import { Game } from "../../table/game";
import { digitsToTell, number } from "../../text/words";

export const canHit = (state: State | null) => state?.possibleMoves.includes("hit") ?? false;
export const isDecided = (state: State | null) => state !== null && state.winner !== "none";

export const game: Game<State> = new Game<State>({
  rules: blackjack,
  firstButton: "New game",
  newGameButton: "New game",
  legalButtons: (state) => [...(canHit(state) ? ["hit", "stand"] : []), "new-game"],
  atStake: (state) =>
    blackjack.hasEnded(state) ? null : "This hand is still in play. Give it up?",
  stackProblem: (cards) => deckProblem(cards),
  opening: () => start,
  playOn,
});
const { client } = game;

/** A bust hand can only stand, and a game counts only once the server is asked who won. */
async function playOn() {
  if (client.state?.possibleMoves.join() === "stand") await client.move("stand");
  if (!client.state || !blackjack.hasEnded(client.state) || isDecided(client.state)) return;
  await client.move("won");
  if (!isDecided(client.state)) throw new BadAnswer("The server names no winner.");
}

export async function play(move: Move) {
  await client.move(move);
  await playOn();
}

async function start() {
  const link = await game.start({});
  // A link to a past mistake replays the hits that led up to it.
  for (let hits = Number(link?.get("hits")); hits > 0 && canHit(client.state); hits -= 1)
    await play("hit");
}

export function statusOf(state: State | null) {
  if (!state) return { words: "Press New game to be dealt in." };
  if (isDecided(state))
    return { words: resultInWords(state, state.winner), isGood: state.winner === "user" };
  if (!canHit(state))
    return {
      words: state.user.total > 21 ? `Bust with ${state.user.total}.` : "The dealer plays…",
    };
  return {
    words: `You have ${totalName(state.user.cards)} against ${aRank(upCardIn(state))}. Hit or stand?`,
  };
}

/** A state has no review until the player stands, so this uses the page's own solver. */
export const verdictsOn = (state: State): ChoiceVerdict[] =>
  state.moves.flatMap((move, step) => {
    const hand = heldIn(state).slice(0, step + 2);
    if (handValue(hand).total > 21) return []; // a bust hand has no choice
    const values = valuesOf(hand, upCardIn(state));
    const other = move === "hit" ? "stand" : "hit";
    const cost = values[other] - values[move];
    const on = `On ${totalName(hand)},`;
    if (cost < 1e-7) return { isMistake: false, cost: 0, words: `${on} ${DOING[move]} was right.` };
    const share = `${number(cost, digitsToTell(cost, 0, 2))} of a win`;
    return {
      isMistake: true,
      cost,
      words: `${on} ${DOING[other]} was better than ${DOING[move]} by ${share}.`,
    };
  });
