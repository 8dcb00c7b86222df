// What the course teaches under any rules, and the place and scores that it keeps.

import "./browser";
import { beforeEach, describe, expect, test } from "vitest";
import { courseSummary, type LessonId, OUTLINE } from "../../web/src/blackjack/outline";
import { firstMovesOf, type Move, Round } from "../../web/src/blackjack/round";
import type { Rules } from "../../web/src/blackjack/rules";
import { rightPlay } from "../../web/src/blackjack/strategy";
import { rulesOfThumb } from "../../web/src/blackjack/thumbs";
import { GLOSSARY, termsIn } from "../../web/src/pages/learn/glossary";
import { guidedRound } from "../../web/src/pages/learn/guided-round";
import { LESSONS, Taking } from "../../web/src/pages/learn/state";
import { type Play, wordsOf } from "../../web/src/pages/learn/steps";
import { course } from "../../web/src/player/course";
import { forgetAll } from "../../web/src/player/store";
import { seededRules, strategyFor } from "./strategies";

const MOVES = ["hit", "stand", "double", "split", "surrender"];
const MOVES_TAUGHT_BY: Partial<Record<LessonId, number>> = {
  doubling: 3,
  splitting: 4,
  surrender: 5,
};
const BRITAIN = { hitSoft17: false, surrender: false, dealerPeeks: false };
const LAS_VEGAS = { blackjackPays: "6:5", surrender: false } as const;

const scripted = ({ script }: Play, turns = script.length) =>
  script.slice(0, turns).map(([move]) => move);
const namesIn = (text: string) => termsIn(text).map(({ term }) => term);

function courseFor(rules: Partial<Rules>) {
  const strategy = strategyFor(rules);
  const steps = OUTLINE.flatMap(({ id, title }) =>
    LESSONS[id](strategy).map((step) => {
      const end = step.play && guidedRound(step.play, strategy.rules, scripted(step.play));
      return {
        ...step,
        lesson: id,
        end,
        words: [title, wordsOf(step), end?.words ?? ""].join("\n"),
      };
    }),
  );
  return { strategy, steps };
}

describe("under seeded rules", () => {
  const courses = [{}, BRITAIN, ...Array.from({ length: 20 }, (_, seed) => seededRules(seed))].map(
    courseFor,
  );

  test("each term is explained where it first appears", () => {
    for (const { steps } of courses) {
      const known = new Set<string>();
      for (const { words } of steps) {
        const explained = words.split("*").filter((_, at) => at % 2);
        for (const term of namesIn(explained.join("\n"))) known.add(term);
        expect(
          namesIn(words).filter((term) => !known.has(term)),
          words,
        ).toEqual([]);
      }
      const untaught = GLOSSARY.map(({ term }) => term).filter((term) => !known.has(term));
      expect(["Cut card", "Drill", "Peek"]).toEqual(expect.arrayContaining(untaught));
    }
  });

  test("every rule of thumb is taught once, and each lesson ends in questions", () => {
    for (const { strategy, steps } of courses) {
      const thumbs = rulesOfThumb(strategy).map(({ id }) => id);
      expect(steps.flatMap(({ thumb }) => thumb ?? []).sort()).toEqual(thumbs.sort());
      for (const { id } of OUTLINE) {
        const kinds = steps
          .filter(({ lesson }) => lesson === id)
          .map(({ quiz }) => (quiz?.isScored ? "?" : "."));
        expect(kinds.join("")).toMatch(/^\.+\?{3,5}$/);
      }
      for (const { quiz, words } of steps) {
        if (quiz) expect(quiz.choices).toContain(quiz.answer);
        expect(words).not.toMatch(/undefined|NaN|null|false/);
      }
    }
  });

  test("each answer is the right play, among moves that have been taught", () => {
    for (const { strategy, steps } of courses) {
      const asked = steps.filter(({ quiz }) => MOVES.includes(quiz?.answer.toLowerCase() ?? ""));
      expect(asked.length).toBeGreaterThan(25);
      for (const { cards, quiz, lesson } of asked) {
        const [hand] = cards?.hands ?? [];
        const upCard = `${cards?.dealer?.[0]}`;
        const legal = firstMovesOf(strategy.rules, hand, upCard);
        const { move } = rightPlay(strategy, { cards: hand, upCard, legal });
        expect(quiz?.answer.toLowerCase()).toBe(move);
        if (quiz?.isScored) expect(quiz.why).toContain(move);
        const offered = quiz?.choices.map((choice) => choice.toLowerCase()) ?? [];
        expect(MOVES.slice(0, MOVES_TAUGHT_BY[lesson] ?? 2)).toEqual(
          expect.arrayContaining(offered),
        );
      }
    }
  });

  test("each hint in a round is the right play", () => {
    for (const { strategy, steps } of courses) {
      for (const play of steps.flatMap((step) => step.play ?? [])) {
        const { rules } = strategy;
        const { upCard, choices, change } = new Round(
          play.stacked,
          { rules, bank: 1000, bet: 10 },
          scripted(play),
        );
        expect([choices.length, change === null]).toEqual([play.script.length, false]);
        for (const [turn, { move, ...held }] of choices.entries()) {
          expect(move).toBe(rightPlay(strategy, { ...held, upCard }).move);
          expect(guidedRound(play, rules, scripted(play, turn)).moves).toContain(move);
        }
      }
    }
  });

  test("the doubling lesson gives the hole card as the reason just where it is one", () => {
    for (const { strategy, steps } of courses) {
      const isTold = steps.some(
        ({ lesson, words }) => lesson === "doubling" && /no hole card/.test(words),
      );
      expect(isTold).toBe(!strategy.rules.dealerPeeks);
      const against = ["T", "A"].map(
        (upCard) =>
          rightPlay(strategy, { cards: ["7", "4"], upCard, legal: ["hit", "stand", "double"] })
            .move,
      );
      if (isTold) expect(against).toEqual(["hit", "hit"]);
    }
  });
});

test.each([{}, { ...BRITAIN, decks: 1 as const }])(
  "a round ends as its lesson says, and survives any other play: %j",
  (rules) => {
    const { strategy, steps } = courseFor(rules);
    const results = steps.flatMap(
      ({ end }) => end?.words.match(/You ((win|lose|neither) \w+)/)?.[1] ?? [],
    );
    const surrender = strategy.rules.surrender ? "lose 5, " : "";
    expect(results.join(", ")).toBe(
      `win 10, lose 10, win 10, neither win, win 10, win 10, win 20, win 20, ${surrender}win 10`,
    );

    function playEveryWay(play: Play, made: Move[]) {
      const { moves, isOver, cards, words } = guidedRound(play, strategy.rules, made);
      const shown = [...cards.dealer, ...cards.hands.flat()];
      expect([isOver, new Set(shown).size]).toEqual([!moves.length, shown.length]);
      expect(words.includes(play.moral)).toBe(`${made}` === `${scripted(play)}`);
      for (const move of moves) playEveryWay(play, [...made, move]);
    }
    for (const { play } of steps) if (play) playEveryWay(play, []);
  },
);

test.each<[Partial<Rules>, string[], string[]]>([
  [{}, ["of 10 wins 15", "also hits a 17", "about 22 chips", "Press Surrender"], []],
  [
    LAS_VEGAS,
    ["of 10 wins 12", "about 80 chips", "has no surrender", "Your game pays 6 to 5"],
    ["Press Surrender", "Your game has a shuffling machine"],
  ],
  [{ penetration: 0 }, ["Your game has a shuffling machine"], ["Your game pays 6 to 5"]],
  [BRITAIN, ["second card comes only after", "That includes a 17"], ["peek", "also hits"]],
  [{ doubleOn: "10-11", maxHands: 2 }, ["only on a hard 10 or 11", "only once"], []],
  [{ decks: 1, hitSoft17: false }, ["comes out about even", "lose slowly"], ["costs about 0"]],
])("the lessons follow the rules %j", (rules, said, unsaid) => {
  const words = courseFor(rules)
    .steps.map((step) => step.words)
    .join("\n");
  expect([...said, ...unsaid].filter((phrase) => words.includes(phrase))).toEqual(said);
});

describe("a lesson", () => {
  const usual = strategyFor();
  beforeEach(forgetAll);

  function answerAll(taking: Taking, answers: string[]) {
    for (const [number, answer] of answers.entries()) {
      taking.goTo(taking.steps.indexOf(taking.questions[number]));
      taking.answer(answer);
    }
  }

  test("is recorded at its last answer, and keeps its best score", () => {
    const taking = new Taking("values", usual);
    answerAll(taking, ["7", "17"]);
    expect(course.value.lessons).toEqual({});
    answerAll(taking, ["16", "17", "You"]); // too late for the first
    expect(course.value.lessons).toEqual({ values: { right: 2, asked: 3 } });
    taking.tryQuestionsAgain();
    answerAll(taking, ["7", "21", "You"]);
    expect([taking.score.right, course.value.lessons.values.right]).toEqual([1, 2]);
    expect(courseSummary(course.value)).toMatchObject({ finished: 1, next: { id: "dealer" } });
  });

  test("opens where it was left, with the same cards, unless it ended or its rules changed", () => {
    const left = new Taking("soft", usual);
    left.goTo(1);
    left.play(["hit"]);
    new Taking("dealer", usual).goTo(3);
    const found = new Taking("soft", usual);
    expect([found.at, found.moves, found.steps]).toEqual([1, ["hit"], left.steps]);
    expect(new Taking("soft", strategyFor(BRITAIN)).at).toBe(0);
    found.goTo(found.steps.length);
    expect(new Taking("soft", usual).at).toBe(0);
  });

  test("stored scores merge to the better, and keep a lesson that this release lacks", () => {
    const score = (right: number) => ({ right, asked: 4 });
    course.set({ format: 1, lessons: { values: score(2), soft: score(4) } });
    course.add({ format: 1, lessons: { values: score(3), soft: score(1), later: score(0) } });
    expect(course.value.lessons).toEqual({ values: score(3), soft: score(4), later: score(0) });
    expect(courseSummary(course.value).words).toBe("2 of 9 lessons finished");
  });
});
