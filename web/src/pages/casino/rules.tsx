// The Rules sheet, and the notice of a game that is not played by the rules that were chosen.

import { batch } from "@preact/signals";
import { useState } from "preact/hooks";
import { BANK, type Rules } from "../../blackjack/rules";
import { RuleChoice } from "../../games/casino/rule-choice";
import { TotalsSwitch } from "../../games/casino/totals";
import { savedBank } from "../../player/choices";
import { rulesInForce, saveRules } from "../../player/rules-in-force";
import { mustBeIn, numberWithin } from "../../text/typed";
import { Button, Form, NumberBox, Problem } from "../../ui/controls";
import { Notice } from "../../ui/notices";
import { closeSheet, RulesSheet } from "../../ui/table";
import {
  differencesFrom,
  dropLink,
  keepGame,
  linksOtherTerms,
  mustOfferSwitch,
  nextBank,
  notByOwnRules,
} from "./next-game";
import { game, rulesToDealBy } from "./state";

/** What is in it counts for nothing until it is confirmed. */
function RulesForm() {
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

export const rulesSheet = (
  <RulesSheet keys="B deal, O sit out, H hit, S stand, D double, P split, U surrender, I insure, X decline, K count, N new bank, C coach">
    <RulesForm />
    <TotalsSwitch />
    <h2>How to play</h2>
    <ul>
      <li>
        Finish closer to 21 than the dealer without going over. Court cards count 10. An ace counts
        11 (a soft hand) unless that would bust you.
      </li>
      <li>
        <strong>Hit</strong> takes a card, and <strong>Stand</strong> ends the hand. A blackjack is
        21 in your first two cards.
      </li>
      <li>
        <strong>Double</strong> doubles the bet on two cards, and takes just one more. Some rules
        limit which hands may.
      </li>
      <li>
        <strong>Split</strong> makes two hands of a pair, each with its own bet, up to the rules’
        limit. Split aces get one card each.
      </li>
      <li>
        <strong>Surrender</strong>, where the rules allow it, gives up your first two cards for half
        the bet.
      </li>
      <li>
        <strong>Insure</strong>, against an ace, bets half your stake that the dealer has a
        blackjack, and pays 2 to 1.
      </li>
      <li>
        <strong>Sit out</strong>, which is offered while the coach goes by the count, deals a round
        with no bet. You watch its cards, and they count.
      </li>
      <li>
        With <strong>no hole card</strong>, the dealer’s second card comes after you play. A
        blackjack then takes your doubles and splits too.
      </li>
    </ul>
  </RulesSheet>
);

export function OtherRulesNotice() {
  const rules = rulesToDealBy(game.state.value);
  // A practice deal that is waiting has a notice of its own.
  if (!rules || game.practice.waiting.value) return null;
  const linked = linksOtherTerms(rules);
  const newGame = () => game.newGame();
  if (linked.length) {
    return (
      <Notice kind="link" role="note" actions={{ "Play it": newGame, Cancel: dropLink }}>
        Your link is for another game: {linked.join(" · ")}.
      </Notice>
    );
  }
  if (!mustOfferSwitch(rules)) return null;
  return (
    <Notice kind="link" role="note" actions={{ Switch: newGame, "Keep it": () => keepGame(rules) }}>
      {notByOwnRules()}
    </Notice>
  );
}
