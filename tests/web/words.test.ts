import { expect, test } from "vitest";
import { strategyFor } from "./strategies";
import { edgeInWords, hourInWords } from "../../web/src/blackjack/edge";
import { exactHitOrStand } from "../../web/src/blackjack/reasons";
import {
  completed,
  differencesInWords,
  type Rules,
  rulesInWords,
  USUAL_RULES,
} from "../../web/src/blackjack/rules";
import { FORM } from "../../web/src/generated/casino-form";
import { percents } from "../../web/src/text/words";

test.each([
  [
    [0.998, 0.002],
    ["99.8%", "0.2%"],
  ],
  [
    [1 / 3, 1 / 3, 1 / 3],
    ["34%", "33%", "33%"],
  ],
  [
    [0.125, 0.125, 0.75],
    ["13%", "13%", "74%"],
  ],
  [
    [0, 0, 1],
    ["0%", "0%", "100%"],
  ],
])("percentages of %j make a whole, and only a certainty is 0 or 100", (shares, shown) => {
  expect(percents(shares)).toEqual(shown);
});

test.each([
  ["hit", "2", 0.38, /^Hit: your risk of a bust is 31%, and the dealer’s is 38%.* costs less/],
  ["stand", "3", 0.35, /^Stand: your risk of a bust is 38%, and the dealer’s is 35%.* costs more/],
  ["stand", "K", 0.38, /^Stand: with 20, another card would bust you 92%/],
] as const)(
  "the reason to %s with 10 and %s weighs the player’s own risk",
  (best, card, dealerBusts, words) => {
    const unseen = [...Array(9).fill(4), 16];
    expect(exactHitOrStand(best, { cards: ["T", card], upCard: "3", unseen, dealerBusts })).toMatch(
      words,
    );
  },
);

test.each<[Partial<Rules>, number, string, string]>([
  [{}, 10, "0.53%", "at 10 chips costs about 5.6 chips"],
  [{ penetration: 0 }, 10, "0.53%", "costs about 5.3 chips"],
  [{}, 5000, "0.53%", "at 5,000 chips costs about 2,800 chips"],
  [{ decks: 1 }, 10, "about even", "costs about 1.5 chips"],
  [{ decks: 1, penetration: 0 }, 10, "about even", "comes out about even"],
  [{ decks: 1, hitSoft17: false }, 10_000, "about even", "comes out about even"],
])("under %j the edge and an hour at %i never promise a win", (unusual, stake, edge, hour) => {
  const { houseEdge, rules } = strategyFor(unusual);
  expect(edgeInWords(houseEdge)).toContain(`House edge: ${edge},`);
  expect(hourInWords(houseEdge, rules, stake)).toContain(hour);
});

test("each rule is explained with its true effect on the edge", () => {
  const effects = Object.entries(FORM).map(([name, rule]) => [
    name,
    rule.effects.map(({ points }) => points),
  ]);
  expect(Object.fromEntries(effects)).toEqual({
    decks: [-0.56, 0.03],
    blackjackPays: [1.36],
    dealerPeeks: [0.11],
    hitSoft17: [-0.2],
    surrender: [0.09],
    doubleOn: [0.11, 0.2],
    doubleAfterSplit: [0.14],
    maxHands: [0.01, 0.05],
    resplitAces: [-0.07],
    penetration: [],
  });
});

test("the printed line names a newer rule only where it is unusual", () => {
  const printed = (rules: Partial<Rules>) =>
    rulesInWords(completed(rules)).replaceAll("\u00a0", " ").split(" · ");
  const unusual = printed({
    dealerPeeks: false,
    resplitAces: true,
    doubleOn: "9-11",
    maxHands: 3,
    penetration: 63,
  });
  expect(printed({})).toHaveLength(6);
  expect(unusual.filter((words) => !printed({}).includes(words))).toEqual([
    "Surrender except against an ace",
    "No hole card",
    "Double on 9 to 11",
    "Resplit aces",
    "Split to 3 hands",
    "Cut card at 63%",
  ]);
  expect(printed({ penetration: 0 })).toContain("Shuffling machine");
  expect(differencesInWords(USUAL_RULES, completed({ dealerPeeks: false })).join()).toMatch(
    /^Dealer\schecks\sfor\sblackjack$/,
  );
});
