import type { Strategy } from "../../../blackjack/strategy";
import {
  ABOUT_EVEN_BELOW,
  AN_EVENING,
  chartPlayersLoss,
  roughly,
  ROUNDS_AN_HOUR,
  swingOver,
} from "../../../blackjack/edge";
import { HAND_SIGNALS, TABLES_TO_AVOID } from "../../../blackjack/manners";
import { ask, read, type Step } from "../steps";

const { unit: BET, hours: HOURS } = AN_EVENING;
const ROUNDS = HOURS * ROUNDS_AN_HOUR;

function anEvening({ houseEdge, rules }: Strategy) {
  const loss = chartPlayersLoss(houseEdge, rules);
  const cost =
    loss < ABOUT_EVEN_BELOW
      ? "Your game is so generous that it comes out about even. Casinos hardly ever offer it, and at the games that they do offer you lose slowly."
      : `In your game, playing by the chart, that costs about ${roughly(loss * BET * ROUNDS)} chips on average. Mistakes cost extra.`;
  const swing = roughly(BET * swingOver(ROUNDS));
  return read(
    "What an evening costs",
    [
      `Say that you play for ${HOURS} hours: ${ROUNDS} rounds, at ${BET} chips each.`,
      cost,
      `Luck is far larger. About one evening in three ends more than ${swing} chips above or below the average. So you will often go home ahead, and that proves nothing.`,
    ],
    { planner: "evening" },
  );
}

export const steps = (strategy: Strategy): Step[] => [
  read("Sitting down", ["The game is the one that you know. Only the manners are new."], {
    list: [
      "Read the table’s sign. It gives the smallest bet, and the rules.",
      "Between rounds, lay your money on the table. The dealer changes it for chips.",
      "Put your bet in the circle in front of you, and leave it alone once the cards come.",
      "If your cards are dealt face up, do not touch them.",
      "Other players’ moves do not change your chances on average, whatever they say.",
    ],
  }),
  read("Hand signals", ["Dealers need to see each move, so that the cameras do too."], {
    list: HAND_SIGNALS,
  }),
  read("Even perfect play loses slowly", [
    "The chart does not make you a winner. It makes you lose as slowly as you can.",
    "The share of your bets that the casino keeps on average is the *house edge*. At a good table, played by the chart, it is about half a chip in every 100 that you bet.",
  ]),
  read("Tables to avoid", ["The rules set the house edge, so look before you sit."], {
    list: TABLES_TO_AVOID,
  }),
  anEvening(strategy),
  read("No system changes that", [
    "A *betting system* changes your bet after wins or losses. None works: each bet loses the same share on average, whatever came before. You are never due a win.",
    "The best known is to bet twice as much after each loss. From 10 chips, seven losses in a row cost 1,270, and most long evenings have such a run.",
    "Decide beforehand what you can afford to lose, and stop there. If stopping is difficult, stay away, and talk to a gambling helpline.",
  ]),
  ask("How do you ask for another card?", {
    choices: ["Tap the table", "Wave your palm", "Show two fingers"],
    answer: "Tap the table",
    why: "A tap is a hit. A wave is a stand, and two fingers are a split.",
  }),
  ask("Which table costs you less?", {
    choices: ["One deck, and blackjack pays 6 to 5", "Six decks, and blackjack pays 3 to 2"],
    answer: "Six decks, and blackjack pays 3 to 2",
    why: "Paying 6 to 5 costs you far more than the single deck saves.",
  }),
  ask("You have lost five rounds in a row. What does a bigger bet do?", {
    choices: ["It wins the losses back", "It loses more on average"],
    answer: "It loses more on average",
    why: "You are not due a win. The casino keeps the same share of a bigger bet.",
  }),
  ask("You play by the chart at an ordinary table for years. How do you end up?", {
    choices: ["Ahead", "Exactly even", "Behind"],
    answer: "Behind",
    why: "Luck evens out, and the house edge is left. Play for fun, and never for income.",
  }),
];
