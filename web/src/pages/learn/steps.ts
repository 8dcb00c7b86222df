// The kinds of step that lessons are made of. A word between asterisks is one that it explains.

import type { Card, ShownCard } from "../../api/types";
import { type Cell, fairPosition } from "../../blackjack/hands";
import type { LessonId } from "../../blackjack/outline";
import { positionInWords } from "../../blackjack/reasons";
import type { Move } from "../../blackjack/round";
import { rightPlay, type Strategy } from "../../blackjack/strategy";
import { rulesOfThumb, type Thumb } from "../../blackjack/thumbs";
import { whyFor } from "../../games/casino/study/questions";
import { capital } from "../../text/words";

export interface Cards {
  dealer?: ShownCard[];
  hands: Card[][];
  /** Which of the hands is being played. */
  active?: number;
  hidesTotals?: boolean;
  /** What a single hand is called, if it is not the player's. */
  name?: string;
}

/** A round with chosen cards. */
export interface Play {
  stacked: Card[];
  /** Those taught so far. */
  moves: Move[];
  /** A move and its hint for each turn. The `moral` follows the last. */
  script: [Move, string][];
  moral: string;
}

interface Quiz {
  choices: string[];
  answer: string;
  why: string;
  /** Whether it counts towards the lesson's score. */
  isScored: boolean;
}

export interface Step {
  title: string;
  text: string[];
  list?: string[];
  cards?: Cards;
  play?: Play;
  quiz?: Quiz;
  /** The id of the rule of thumb that it teaches. */
  thumb?: string;
  /** Which of the planner's questions it leads to. */
  planner?: "evening" | "counter";
}

const cardsIn = (text = "") => text.split(" ").filter(Boolean);

/** Such as `showing({ dealer: "6H", you: "TS 2D" })`. */
export const showing = ({ dealer, you }: { dealer?: string; you: string }): Cards => ({
  dealer: dealer ? cardsIn(dealer) : undefined,
  hands: [cardsIn(you)],
});

export const read = (title: string, text: string[], more?: Partial<Step>): Step => ({
  title,
  text,
  ...more,
});

/** `draws` are the cards that follow the first four. */
type Deal = Omit<Play, "stacked"> & { you: string; dealer: string; draws?: string };

export function play(title: string, text: string[], { you, dealer, draws, ...rest }: Deal): Step {
  const [first, second] = cardsIn(you);
  const [upCard, holeCard] = cardsIn(dealer);
  return {
    title,
    text,
    play: { stacked: [first, upCard, second, holeCard, ...cardsIn(draws)], ...rest },
  };
}

export const ask = (
  title: string,
  { cards, ...quiz }: Omit<Quiz, "isScored"> & { cards?: Cards },
): Step => read(title, [], { cards, quiz: { ...quiz, isScored: true } });

/** The rules of thumb and the hands of one lesson, by one set of rules. */
export class ChartLesson {
  readonly #strategy: Strategy;
  readonly #moves: Move[];
  readonly #thumbs: Thumb[];

  /** `moves` are those taught so far, and no other is offered. */
  constructor(strategy: Strategy, moves: Move[]) {
    this.#strategy = strategy;
    this.#moves = moves;
    this.#thumbs = rulesOfThumb(strategy);
  }

  /** Each of a topic's rules, and then its dearest hand for the newest move to try it on. */
  thumbsOn(topic: LessonId): Step[] {
    return this.#thumbs
      .filter((thumb) => thumb.topic === topic)
      .flatMap(({ id, title, sentences, why, cells }) => {
        const cell = cells.find(({ move }) => move === this.#moves.at(-1)) ?? cells[0];
        const { hand, cards, quiz } = this.#questionOn(cell);
        return [
          read(title, [why], { list: sentences, thumb: id }),
          read(`Try it: you have ${hand}.`, [cell.sentence], {
            cards,
            quiz: { ...quiz, isScored: false },
          }),
        ];
      });
  }

  /** A question on one cell of the chart, such as ("Hard 12", "3"). */
  ask(row: string, upCard: Card): Step {
    const [cell] = this.#thumbs
      .flatMap(({ cells }) => cells)
      .filter((each) => each.row === row && each.upCard === upCard);
    const { hand, cards, quiz } = this.#questionOn(cell);
    return ask(`You have ${hand}. What do you do?`, { ...quiz, cards, why: cell.sentence });
  }

  #questionOn(cell: Cell) {
    // Always the same cards, so that a lesson is found as it was left.
    const position = fairPosition(this.#strategy, cell, (fair) => fair.at(-1));
    if (!position) throw new RangeError(`${cell.row} against ${cell.upCard} has no fair hand.`);
    const { move } = rightPlay(this.#strategy, position);
    const choices = position.legal.filter((legal) => this.#moves.includes(legal)).map(capital);
    return {
      hand: positionInWords(position),
      cards: { dealer: [position.upCard], hands: [position.cards] },
      quiz: { choices, answer: capital(move), why: whyFor(this.#strategy, position, move) },
    };
  }
}

/** All that a step can show in words. */
export const wordsOf = ({ title, text, list, quiz, play: round }: Step): string =>
  [title, text, list, quiz?.choices, quiz?.why, round?.script, round?.moral]
    .flat(2)
    .filter(Boolean)
    .join("\n");
