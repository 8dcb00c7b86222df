// Whatever teaches or marks a counter's play must agree with `rightPlay`, under any rules.

import { describe, expect, test } from "vitest";
import { seeded, seededRules, strategyFor } from "./strategies";
import { DECK, handValue } from "../../web/src/blackjack/cards";
import { TWO_CARDS, withSuits } from "../../web/src/blackjack/hands";
import {
  COUNTS,
  INSURANCE,
  moveBy,
  playInBrief,
  playInWords,
  playsInWords,
  playsToLearn,
} from "../../web/src/blackjack/index-plays";
import { firstMovesOf, type Move, type Position } from "../../web/src/blackjack/round";
import {
  rightPlay,
  rowOf,
  type Strategy,
  UP_CARDS,
  withoutRarePlays,
} from "../../web/src/blackjack/strategy";
import { countsAtChoice, judgedChoices } from "../../web/src/games/casino/verdicts";
import { countAdvice } from "../../web/src/pages/casino/advice";
import { runningCountOf } from "../../web/src/pages/count/deals";
import { keysOfPlay } from "../../web/src/games/casino/study/plays";
import { indexQuestion } from "../../web/src/pages/count/index-questions";
import { answerTo } from "../../web/src/pages/strategy/answer";
import type { State } from "../../web/src/proof/games/casino";
import { capital } from "../../web/src/text/words";

const RULE_SETS = [{}, ...Array.from({ length: 8 }, (_, seed) => seededRules(seed))];

const firstChoices = ({ rules }: Strategy): Position[] =>
  TWO_CARDS.filter((cards) => cards[0] <= cards[1] && handValue(cards).total < 21).flatMap(
    (cards) =>
      UP_CARDS.map((upCard) => ({ cards, upCard, legal: firstMovesOf(rules, cards, upCard) })),
  );

/** A round in which `move` is made, from a shoe that has lost a share of its low or its high cards. */
function roundOf({ rules }: Strategy, position: Position, move: Move, lean: number) {
  const { cards, upCard, legal } = withSuits(position);
  const dealt = [cards[0], upCard, cards[1], "7C", "9C", "8C", "9D", "8D", "7D", "9H", "8H"];
  const isGone = (card: string, at: number) =>
    !dealt.includes(card) && runningCountOf([card]) * lean > 0 && at < 52 * Math.abs(lean);
  const shoe = DECK.map((card, at) => (isGone(card, at) ? 0 : rules.decks)).join("");
  const spare = dealt.filter((card, at) => dealt.indexOf(card) === at);
  const moves = [...(upCard[0] === "A" ? ["decline"] : []), move];
  const table = {
    rules,
    fairness: { shoe },
    bank: 1000,
    bet: 10,
    change: null,
    dealer: { cards: [upCard] },
  };
  return {
    before: {
      ...table,
      dealt: spare.slice(0, 4),
      hands: [{ cards }],
      possibleMoves: legal,
    } as State,
    after: {
      ...table,
      dealt: spare,
      moves,
      review: moves.map((one) => ({ move: one, evLost: 0 })),
    } as State,
  };
}

describe.each(RULE_SETS.map((rules, at) => [at, rules] as const))(
  "under rules %i",
  (seed, rules) => {
    const strategy = strategyFor({ ...rules, penetration: 75 });
    const choices = firstChoices(strategy);
    const random = seeded(seed);
    const sample = choices.filter(() => random() < 0.3);

    test("a hand that the list names is never faulted for doing as it says, and none is left out", () => {
      const learnt = withoutRarePlays(strategy);
      for (const play of playsToLearn(strategy)) {
        const [name] = playInBrief(strategy, play);
        const [rows, upAndProviso] = name.replaceAll(/\b10(?=,\d)|(?<=\d,)10/g, "T").split(" vs ");
        const isNamed = (one: Position) =>
          rows === "Any hand" || rows.split(" or ").includes(rowOf(one));
        for (const choice of choices.filter(({ upCard }) => upCard === play.up)) {
          const position = rows === "Any hand" ? { ...choice, legal: INSURANCE } : choice;
          if (!isNamed(position)) {
            if (rightPlay(learnt, position, play.index).play === play)
              expect.fail(`${name} lacks ${rowOf(position)}`);
            continue;
          }
          const legal = position.legal.filter((move) => !upAndProviso.endsWith(`cannot ${move}`));
          const moves = COUNTS.map(
            (count) => rightPlay(learnt, { ...position, legal }, count).move,
          );
          expect(moves, name).toEqual(COUNTS.map((count) => moveBy(play, count)));
        }
      }
    });

    test("the index drill asks each play on both sides, and takes the right play alone", () => {
      for (const play of playsToLearn(strategy))
        for (const [below, key] of keysOfPlay(play).entries()) {
          const cells = { [key]: { streak: 0, due: 0, at: 0 } };
          const { stage, accepts, reason } = indexQuestion(strategy, {
            format: 1,
            clock: 0,
            cells,
          });
          if (stage.kind !== "hand") expect.fail(key);
          const { move } = rightPlay(strategy, stage.position, stage.trueCount);
          expect([stage.trueCount, move]).toEqual([
            play.index - below,
            below ? play.insteadOf : play.move,
          ]);
          expect(stage.position.legal.filter(accepts)).toEqual([move]);
          expect(reason).toBe(playInWords(strategy, play));
          if (stage.position.cards.length > 2) expect(reason).toMatch(/if you cannot|unless/);
        }
    });

    test("the calculator gives the right play", () => {
      for (const position of sample) {
        const count = COUNTS[Math.floor(random() * COUNTS.length)];
        const typed = {
          hand: position.cards.join(" "),
          dealer: position.upCard,
          trueCount: `${count}`,
          seen: "",
        };
        const { move } = rightPlay(strategy, position, count);
        const insures =
          position.upCard === "A" &&
          rightPlay(strategy, { ...position, legal: INSURANCE }, count).move === "insure";
        expect(answerTo(typed, strategy).sentence).toMatch(
          RegExp(insures ? `^Insure: .* Then ${move}: ` : `^${capital(move)}: `),
        );
      }
    });

    test("the coach advises the right play, never faults it, and names it when it faults another", () => {
      let faulted = 0;
      for (const position of sample) {
        const lean = 1.2 * (random() - 0.5);
        const { before } = roundOf(strategy, position, "stand", lean);
        const { move } = rightPlay(strategy, position, countsAtChoice(before, before.dealt).exact);
        const { best, sentence } = countAdvice(before, strategy, false);
        expect([best, sentence.split(":")[0]]).toEqual([move, capital(move)]);
        for (const made of position.legal) {
          const { after } = roundOf(strategy, position, made, lean);
          const verdict = judgedChoices(after, strategy, { standard: "count" }).at(-1);
          if (!verdict?.isMistake) continue;
          faulted += 1;
          expect(made).not.toBe(move);
          expect(verdict.best).toBe(move);
        }
      }
      expect(faulted).toBeGreaterThan(sample.length);
    });
  },
);

const briefly = (strategy: Strategy) =>
  playsToLearn(strategy).map((play) => playInBrief(strategy, play).join(": "));

test("standing on 16 against a ten is listed for a hand that cannot surrender, and the coach says so too", () => {
  const strategy = strategyFor();
  expect(briefly(strategy)).toContain(
    "Hard 16 vs 10, if you cannot surrender: Stand from 0, or else hit",
  );
  expect(briefly(strategyFor({ surrender: false }))).toContain(
    "Hard 16 vs 10: Stand from 0, or else hit",
  );
  const sixteen: Position = {
    cards: ["T", "6"],
    upCard: "T",
    legal: ["hit", "stand", "double", "surrender"],
  };
  expect(playsInWords(strategy, sixteen, 2).join(" ")).toMatch(
    /if you cannot surrender: stand at a true count of 0/,
  );
});

test("a pair that follows its total's index is listed with it", () => {
  expect(briefly(strategyFor({ surrender: false })).join("\n")).toMatch(
    /^Hard 10 or 5,5 vs 10: Double from \+4/m,
  );
});
