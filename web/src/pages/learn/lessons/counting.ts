import type { Strategy } from "../../../blackjack/strategy";
import { WORTH } from "../../../generated/counter";
import { number } from "../../../text/words";
import { ask, read, type Step } from "../steps";

const figures = Object.fromEntries(
  Object.entries(WORTH).map(([name, value]) => [name, number(value)]),
);

const laidOut = (cards: string) => ({
  hands: [cards.split(" ")],
  hidesTotals: true,
  name: "Cards seen",
});

function whatEndsIt({ rules }: Strategy) {
  const ownTable = [
    rules.penetration === 0 && "Your game has a shuffling machine, so counting cannot work in it.",
    rules.blackjackPays === "6:5" && "Your game pays 6 to 5, so look for another before you count.",
  ];
  return read(
    "What ends it",
    ownTable.filter((line) => line !== false),
    {
      list: [
        "A *shuffling machine* mixes the used cards back in after every round. The count is then always 0 when you bet, and counting is worth nothing.",
        "If a blackjack pays 6 to 5, the counter in our example loses.",
        "Mistakes come out of a very small gain, and everybody makes some.",
        "A casino that sees you counting may limit your bets, or ask you to leave.",
      ],
    },
  );
}

export const steps = (strategy: Strategy): Step[] => [
  read("Why count?", [
    "*Counting cards* is keeping track of the cards that have gone. When many 10s and aces are left, you get more blackjacks and your doubles win more often.",
    "In about one round in four, that puts the odds slightly on your side. A counter bets more in those rounds, and as little as possible in the rest.",
    "You do not need this lesson to play well. Learn the chart first.",
  ]),
  read(
    "The running count",
    [
      "Start from 0 at each shuffle, and change the number for every card that you see, whoever gets it. That is the *running count*. The cards below make +1.",
    ],
    {
      list: [
        "For a 2, 3, 4, 5 or 6, add 1.",
        "For a 7, 8 or 9, do nothing.",
        "For an ace or any card worth 10, take away 1.",
      ],
      cards: laidOut("5S TH 8D 3C"),
    },
  ),
  read("The true count", [
    "A running count of +6 means more with two decks left than with six. So divide it by the decks left, and round down. That is the *true count*.",
    "With two decks left, +7 gives 3.5, so the true count is +3. Down means down below zero too: −0.5 becomes −1.",
    "Used cards are stacked in the *discard tray*. Judge it to the nearest half deck, and take that from the decks that the shoe began with.",
  ]),
  read("Using it", [
    "Make your smallest bet until the true count is +1 or more, and then bet more as it rises. Most of the gain comes from this.",
    "A few close moves also change with the true count. Each is called an *index play*. The best known is insurance, which becomes worth taking when the count is high.",
  ]),
  read("The gain is small", [
    "Take a good table: six decks, blackjack pays 3 to 2, you may surrender, and three quarters of the shoe is dealt.",
    `A counter there plays 100 rounds an hour, bets from ${figures.smallestBet} to ${figures.largestBet} chips, and never makes a mistake.`,
    `In an hour, those bets come to about ${figures.betInAnHour} chips, and win about ${figures.winInAnHour} on average. That is less than 1 chip in every 100.`,
  ]),
  read(
    "The swings are large",
    [
      `About one hour in three ends more than ${figures.swingOfAnHour} chips above or below that average. After ${figures.hoursToOutgrowLuck} hours, one such counter in six is still behind.`,
      `The money that you set aside to outlast bad luck is your *bankroll*. This counter needs about ${figures.bankroll} chips, and even then has 1 chance in 20 of losing them all.`,
      "Count because you enjoy the skill, and never with money that you need.",
    ],
    { planner: "counter" },
  ),
  whatEndsIt(strategy),
  ask("The running count was 0 before these cards. What is it now?", {
    cards: laidOut("4S AH 6D 9C 2H"),
    choices: ["−2", "+1", "+2", "+3"],
    answer: "+2",
    why: "The 4, 6 and 2 add 3, the ace takes away 1, and the 9 does nothing.",
  }),
  ask("The running count is +9, and two decks are left. What is the true count?", {
    choices: ["+4", "+5", "+9", "+18"],
    answer: "+4",
    why: "9 divided by 2 is 4.5, and the true count always goes down to a whole number.",
  }),
  ask("You count perfectly for one evening. How does it end?", {
    choices: ["Almost surely ahead", "Behind nearly half the time"],
    answer: "Behind nearly half the time",
    why: "Over a few hours, luck is far larger than the gain.",
  }),
  ask("A table has a shuffling machine. What does counting win there?", {
    choices: ["As much as anywhere", "About half as much", "Nothing"],
    answer: "Nothing",
    why: "The used cards go straight back in, so the last round says nothing about the next.",
  }),
];
