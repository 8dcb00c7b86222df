// The Acey Deucey table's state, what can be done at it, and what it says.

import { signal } from "@preact/signals";
import { closingWords, offerInWords, outcomeInWords } from "../../games/acey/words";
import { ACEY_FIELDS } from "../../generated/fields";
import { keptText } from "../../player/choices";
import { aceyDeucey, stackProblem, type State } from "../../proof/games/acey";
import { Game } from "../../table/game";
import { Stake } from "../../table/stake";
import { mustBeIn, numberWithin } from "../../text/typed";
import { count } from "../../text/words";
import { askFirst } from "../../ui/dialog";
import { drawn, focusOn } from "../../ui/keyboard";

export const BANK = ACEY_FIELDS.start.bank;
export const startingBank = keptText("acey.bank", `${BANK.default}`);
export const isBankRefused = signal(false);

export const isBroke = (state: State | null) => state?.possibleMoves.join() === "quit";
export const canBet = (state: State | null) => state?.possibleMoves.includes("bet") ?? false;
export const isLive = (state: State | null): state is State => state !== null && !state.over;

export const stake: Stake = new Stake(
  keptText("acey.stake", "10"),
  ACEY_FIELDS.bet.amount,
  () => game.state.value?.bank ?? Infinity,
);

export const game: Game<State> = new Game<State>({
  rules: aceyDeucey,
  firstButton: "New game",
  newGameButton: "New game",
  legalButtons(state) {
    const moves = (state?.possibleMoves ?? []).flatMap((move) =>
      move === "bet" ? ["bet", "pass"] : [move],
    );
    return isBroke(state) ? moves : [...moves, "new-game"];
  },
  atStake: ({ over, bank }) =>
    over
      ? null
      : `You have ${count(bank, "chip")} in this game. Leave it without seeing your results?`,
  stackProblem,
  opening() {
    const bank = numberWithin(BANK, startingBank.value);
    isBankRefused.value = bank === null;
    if (bank !== null) return () => game.start({ bank });
    void drawn().then(() => document.getElementById("starting-bank")?.focus());
    return null;
  },
  stake,
});
const { client } = game;

export const bet = () =>
  game.act(
    "bet",
    stake.betting((chips) => client.move({ bet: chips })),
  );
export const pass = () => game.act("pass", () => client.move({ bet: 0 }));
export const dealOn = () => game.act("deal", () => client.dealOn());

export async function quit() {
  const question = `You have ${count(client.state?.bank ?? 0, "chip")}. End this game, and see your results?`;
  if (
    !isBroke(client.state) &&
    !(await askFirst(question, { yes: "End the game", no: "Keep playing" }))
  )
    return;
  await game.act("quit", () => client.move("quit"));
  if (client.state?.over) focusOn(document.getElementById("results-title"));
}

export function statusOf(state: State | null) {
  const problem = isBankRefused.value ? mustBeIn(BANK, "The starting bank") : stake.refusal;
  // A pair's warning stays in view while its bet can be made.
  const onPair = canBet(state) && state?.pair ? " On a pair, you win or lose double." : "";
  if (problem) return { words: problem + onPair };
  if (!state) return { words: "Choose a starting bank and press New game." };
  if (state.over) return { words: closingWords(state), isGood: state.tally.net > 0 };
  if (isBroke(state))
    return { words: `${outcomeInWords(state)} You are broke: quit to see your results.` };
  if (stake.warning && onPair) return { words: stake.warning + onPair };
  const words = canBet(state) ? offerInWords(state) : outcomeInWords(state);
  return { words: `${words} ${stake.warning ?? ""}`.trim(), isGood: state.outcome === "win" };
}
