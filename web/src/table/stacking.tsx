// Stacking the cards for a practice game: the form, and the notice of a stack that is waiting.

import { useState } from "preact/hooks";
import type { State } from "../api/types";
import { typedCards } from "../blackjack/cards";
import { Button, Form, Problem, TextBox } from "../ui/controls";
import { Notice } from "../ui/notices";
import { closeSheet } from "../ui/table";
import type { Game } from "./game";

type Of<S extends State> = { game: Game<S> };
export type Stacking = { example: string; help: string };

export function StackForm<S extends State>({ game, example, help }: Of<S> & Stacking) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  function play() {
    const cards = typedCards(text);
    const wait =
      game.isLegal("new-game") && !game.pressed.value ? null : "A new game cannot start just now.";
    const found = cards.length
      ? (game.setup.stackProblem(cards) ?? wait)
      : "Type the cards to stack.";
    setProblem(found);
    if (found) return;
    closeSheet();
    void game.newGame(() => game.practice.stack(cards));
  }
  function type(typed: string) {
    setText(typed);
    setProblem(null);
  }
  return (
    <Form onSend={play}>
      <label for="stack">Cards to stack for the next game</label>
      <TextBox
        id="stack"
        value={text}
        onText={type}
        placeholder={example}
        autocapitalize="characters"
        aria-invalid={Boolean(problem)}
        aria-describedby="stack-problem stack-help"
      />
      <Problem id="stack-problem">{problem}</Problem>
      <p id="stack-help" class="aside">
        {help} Practice games count in no stats.
      </p>
      <Button class="primary">Play these cards</Button>
    </Form>
  );
}

/** Says what a practice link holds, where the status is busy with a game. */
export function PracticeNotice<S extends State>({ game }: Of<S>) {
  const { practice } = game;
  if (!game.state.value) return null;
  if (practice.linkProblem.value)
    return <Notice kind="practice">{practice.linkProblem.value}</Notice>;
  if (!practice.waiting.value || game.pressed.value === "new-game") return null;
  const button = game.setup.newGameButton;
  return (
    <Notice kind="practice" role="note" actions={{ Cancel: () => practice.clear() }}>
      There is a practice deal for the next game.{" "}
      {game.isLegal("new-game")
        ? `Press ${button} to play it.`
        : `Quit this game, then press ${button}.`}
    </Notice>
  );
}
