// The casino table.

import { ask } from "../lib/api.js";
import { DECK } from "../lib/deck.js";
import { byId, say } from "../lib/dom.js";
import { keepValue } from "../lib/memory.js";
import { NumberBox } from "../lib/number-box.js";
import { onSubmit } from "../lib/press.js";
import { count, number } from "../lib/words.js";
import { GameClient } from "../table/client.js";
import { countTo, pause } from "../table/motion.js";
import { closeSheet } from "../table/sheets.js";
import { Stake } from "../table/stake.js";
import { runTable } from "../table/table.js";
import { byTheChart, valueName } from "./chart.js";
import * as coach from "./coach.js";
import { checkCount } from "./count-check.js";
import { clearFelt, layRound } from "./felt.js";
import { choiceItem, choicesOf, leaveForDrill } from "./mistakes.js";
import { offerRules, rulesInWords } from "./rule-choice.js";
import { casino, countsAfter, MAX_BANK, MAX_BET, MIN_BET, stackProblem } from "./rules.js";
import { isFreshShoe, showCount, showShoe } from "./shoe.js";
import { DOING, positionInWords, resultInWords } from "./words.js";

const ROUNDS_BETWEEN_CHECKS = 4;
const FEWEST_UNSEEN = 13;

const chosenRules = offerRules(byId("rule-choice"));
const client = new GameClient({
  ...casino,
  stackProblem: (cards) => stackProblem(cards, chosenRules().decks),
});
const limits = { min: MIN_BET, max: MAX_BET, step: MIN_BET };
const stake = new Stake({ ...limits, keptAs: "casino.stake", betWith: "deal" });
const startingBank = new NumberBox(byId("starting-bank"), {
  what: "The starting bank",
  min: MIN_BET,
  max: MAX_BANK,
  keptAs: "casino.bank",
  onEnter: () => byId("rules-form").requestSubmit(),
});

const isInPlay = (state) => state?.change === null;
const isBroke = (state) => state?.possibleMoves.length === 0;
const showBank = (bank) => (byId("bank").textContent = bank === undefined ? "–" : number(bank));
const printRules = () =>
  (byId("print").textContent = rulesInWords(client.state?.rules ?? chosenRules()));

const positionOf = (state) => ({
  cards: state.hands[state.activeHand].cards,
  upCard: state.dealer.cards[0],
  legal: state.possibleMoves,
});

function question(state) {
  const { hands, activeHand, possibleMoves, bet } = state;
  if (possibleMoves.includes("insure"))
    return `The dealer shows an ace. Insure for ${count(bet / 2, "chip")}?`;
  if (possibleMoves.includes("decline"))
    return "The dealer shows an ace, and you cannot afford to insure.";
  const held = positionInWords(positionOf(state));
  if (hands.length > 1) return `Hand ${activeHand + 1} of ${hands.length}: ${held}.`;
  return `${state.insurance && state.moves.length === 1 ? "No blackjack. " : ""}You have ${held}.`;
}

async function show(moving) {
  const { state } = client;
  byId("review").hidden = true;
  byId("stake").disabled = isInPlay(state);
  byId("new-game").classList.toggle("primary", isBroke(state));
  printRules();
  if (!state) {
    clearFelt();
    showShoe(state);
    showBank();
    stake.limitTo(MAX_BET);
    return say("Choose your stake and press Deal.");
  }
  await layRound(state, moving);
  showShoe(state);
  if (isInPlay(state)) {
    showBank(state.bank);
    const shuffled = state.round > 1 && !state.moves.length && isFreshShoe(state);
    return say(`${shuffled ? "Shuffled. " : ""}${question(state)}`);
  }
  const result = resultInWords(state);
  say(
    isBroke(state) ? `${result} You are broke: take a new bank.` : result,
    state.change > 0 ? "good" : "plain",
  );
  byId("choices").replaceChildren(...choicesOf(state).map(choiceItem));
  byId("coach").hidden = true;
  byId("review").hidden = !state.review.length;
  stake.limitTo(Math.min(MAX_BET, state.bank));
  await countTo(moving ? state.bank - state.change : state.bank, state.bank, showBank);
}

const playing = (move) => () => async () => {
  const before = client.state;
  await client.move(move);
  const { state } = client;
  const choice = choicesOf(state)[before.review.length];
  if (choice?.cost && choice.move === move) leaveForDrill(choice);
  // After a long wait the answer may be for a later round.
  await show(state.fairness.deal === before.fairness.deal);
};

async function dealt() {
  const { state } = client;
  clearFelt();
  showBank(state.bank - state.change);
  if (state.round > 1 && isFreshShoe(state)) {
    say("The dealer shuffles…");
    showShoe(null);
    await pause(900);
  }
  await show(true);
}

function dealing() {
  const { state } = client;
  if (!state || table.practice.link) return void table.newGame();
  stake.limitTo(Math.min(MAX_BET, state.bank));
  const bet = stake.take(say);
  if (bet === null) return null;
  return async () => {
    if (byId("count-check").checked && state.round % ROUNDS_BETWEEN_CHECKS === 0) {
      showCount(true);
      await checkCount(state.shoe);
      showCount();
    }
    await client.dealOn({ bet });
    await dealt();
  };
}

function startFields() {
  const bank = startingBank.take((problem) => say(`${problem} It is under Rules.`));
  if (bank === null) return null;
  stake.limitTo(Math.min(MAX_BET, bank));
  // The box is out of reach during a round, and a stake that was legal then may not be now.
  const bet = byId("stake").disabled && stake.problem ? MIN_BET : stake.take(say);
  return bet && { ...chosenRules(), bank, bet };
}

function atStake(state) {
  if (isInPlay(state)) return "This round is still in play. Give it up, and start with a new bank?";
  if (isBroke(state) || state.practice) return null;
  return `You have ${count(state.bank, "chip")}. Leave them, and start with a new bank?`;
}

async function advice(state) {
  const [{ rules, bet, shoe }, position] = [state, positionOf(state)];
  if (position.legal.includes("insure")) return coach.insuranceAdvice(shoe.unseen, bet);
  const isThin = shoe.unseen.reduce((sum, one) => sum + one) < FEWEST_UNSEEN;
  const withDiscards = () =>
    countsAfter(`${rules.decks}`.repeat(DECK.length), rules.decks, state.dealt);
  const [odds, chartSays] = await Promise.all([
    ask("GET casino/odds", {
      hand: position.cards.map(valueName).sort().join(),
      dealer: valueName(position.upCard),
      unseen: (isThin ? withDiscards() : shoe).unseen.join(),
      ...rules,
    }),
    byTheChart(rules, position),
  ]);
  if (!odds) return null;
  const values = coach.legalValues(odds, position.legal);
  return {
    best: coach.bestOf(values),
    sentence: coach.reason({ ...position, values, dealer: odds.dealer, bet, chartSays }),
    details: [coach.valueTable(values, bet), coach.dealerInWords(odds.dealer)],
  };
}

async function verdict(state) {
  const mistake = choicesOf(state).findLast(({ cost }) => cost);
  return mistake && coach.verdict(mistake, await byTheChart(state.rules, mistake));
}

const table = runTable(client, {
  moves: {
    ...Object.fromEntries(Object.keys(DOING).map((move) => [move, playing(move)])),
    deal: dealing,
  },
  startFields,
  started: dealt,
  atStake,
  show,
  // Declining is the likelier, and a stray Enter must not buy insurance.
  legalButtons: (state) => [
    ...(state?.possibleMoves ?? ["deal"]).toSorted(
      (one, other) => (one === "insure") - (other === "insure"),
    ),
    "new-game",
  ],
  needsCoach: (state) => state?.possibleMoves.length > 1,
  advice,
  verdict,
  endsGame: (state) => state && !isInPlay(state),
});

for (const [name, box] of Object.entries({ bank: startingBank, bet: stake }))
  box.input.value = table.practice.link?.query.get(name) ?? box.input.value;
keepValue(byId("count-check"));
byId("rule-choice").addEventListener("change", printRules);
onSubmit(byId("rules-form"), () => {
  const tell = (problem) => (byId("rules-problem").textContent = problem);
  tell(byId("new-game").disabled ? "A new game cannot start just now." : "");
  if (byId("new-game").disabled || startingBank.take(tell) === null) return;
  closeSheet();
  table.newGame();
});
clearFelt();
printRules();
