// The form that chooses the next game's rules and bank.

import { batch } from "@preact/signals";
import { useState } from "preact/hooks";
import { BANK, type Rules } from "../../blackjack/rules";
import { RuleChoice } from "../../games/casino/rule-choice";
import { savedBank } from "../../player/choices";
import { rulesInForce, saveRules } from "../../player/rules-in-force";
import { mustBeIn, numberWithin } from "../../text/typed";
import { Button, Form, NumberBox, Problem } from "../../ui/controls";
import { closeSheet } from "../../ui/table";
import { differencesFrom, dropLink, nextBank } from "./next-game";
import { game, rulesToDealBy } from "./state";

/** What is in it counts for nothing until it is confirmed. */
export function RulesForm() {
  const [edited, setRules] = useState<Rules | null>(null);
  const [bankText, setBankText] = useState<string | null>(null);
  const [problem, setProblem] = useState("");
  const rules = edited ?? rulesInForce.value;
  const playing = rulesToDealBy(game.state.value);

  function confirm() {
    const bank = numberWithin(BANK, bankText ?? `${nextBank()}`);
    if (game.pressed.value) return setProblem("A new game cannot start just now.");
    if (bank === null) {
      document.getElementById("starting-bank")?.focus();
      return setProblem(mustBeIn(BANK, "The starting bank"));
    }
    closeSheet();
    void game.newGame(() =>
      batch(() => {
        savedBank.set(`${bank}`);
        dropLink();
        saveRules(rules);
      }),
    );
  }
  return (
    <Form id="rules-form" onSend={confirm}>
      <h2>Choose the rules</h2>
      {playing && differencesFrom(playing).length > 0 && (
        <p id="other-rules" class="problem">
          The game on the table began under other rules than the ones that you chose.
        </p>
      )}
      <RuleChoice rules={rules} onChange={setRules} />
      <div class="toolbar confirm">
        <label>
          Starting bank
          <NumberBox
            id="starting-bank"
            range={BANK}
            value={bankText ?? `${nextBank()}`}
            onText={setBankText}
            aria-describedby="rules-problem"
          />
        </label>
        <Button class="primary">Play by these rules</Button>
        <Problem id="rules-problem">{problem}</Problem>
      </div>
      <p class="aside">New rules come with a new bank and a full shoe.</p>
    </Form>
  );
}
