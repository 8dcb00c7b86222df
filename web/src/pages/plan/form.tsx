// The planner's controls.

import type { ComponentChildren } from "preact";
import { presetOf } from "../../blackjack/presets";
import { RuleChoice } from "../../games/casino/rule-choice";
import { rulesInForce, visit } from "../../player/rules-in-force";
import { signed } from "../../text/words";
import { NumberBox, Problem, Select } from "../../ui/controls";
import { FitAgain } from "./bets";
import { own } from "./state";
import {
  amountOf,
  type Box,
  BOXES,
  change,
  fault,
  SITTING_OUT,
  SPREAD,
  stakes,
  terms,
  textIn,
} from "./terms";
import { money } from "./words";

function Amount({ box, children }: { box: Box; children: ComponentChildren }) {
  const { max, step, read } = BOXES[box];
  const { texts, bets } = terms.value;
  return (
    <label>
      {children}
      <NumberBox
        id={box}
        inputmode="decimal"
        range={{ min: step, max, step }}
        read={read}
        value={textIn(box)}
        disabled={box === "risk" && bets !== null}
        onText={(text) => change({ texts: { ...texts, [box]: text } })}
        aria-invalid={fault.value?.at === box}
        aria-describedby="fault"
      />
    </label>
  );
}

function CountersTerms() {
  const { spread, sitOutBelow, bets } = terms.value;
  const largest = money(spread * amountOf("unit"));
  const options: [number | null, string][] = [
    [null, "Never"],
    ...SITTING_OUT.map((count): [number, string] => [count, `Below ${signed(count)}`]),
  ];
  return (
    <>
      <Amount box="unit">Smallest bet</Amount>
      <Amount box="bankroll">Bankroll</Amount>
      <Amount box="risk">Most risk, in %</Amount>
      <label>
        Sit out
        <Select
          id="sit-out-below"
          options={options}
          value={sitOutBelow}
          onChoose={(count) => change({ sitOutBelow: count })}
        />
      </label>
      <label class="whole-row">
        Largest bet: {bets ? "as you chose below" : `up to ${largest}`}
        <input
          id="spread"
          type="range"
          autocomplete="off"
          {...SPREAD}
          value={spread}
          disabled={bets !== null}
          aria-valuetext={largest}
          onInput={(event) => change({ spread: event.currentTarget.valueAsNumber })}
        />
      </label>
    </>
  );
}

export function TermsForm() {
  const isCounter = terms.value.question === "counter";
  const rules = rulesInForce.value;
  const isInABox = typeof fault.value?.at === "string";
  // A bet's fault is told beside it, unless there is no plan yet to show the bets in.
  const isOutOfSight = fault.value !== null && !isInABox && !own.answer.value?.plan;
  return (
    <div class="terms screen-only">
      <section class="panel" aria-label="Your money">
        <div class="boxes">
          {isCounter ? <CountersTerms /> : <Amount box="unit">Your bet</Amount>}
          <Amount box="hours">{isCounter ? "Hours on a trip" : "Hours of play"}</Amount>
          <Amount box="tripBankroll">Money you bring</Amount>
        </div>
        <Problem id="fault">{(isInABox || isOutOfSight) && fault.value?.words}</Problem>
        {isOutOfSight && <FitAgain />}
        <p class="aside">
          {isCounter &&
            "Your bankroll is all that you set aside for the game, and the risk is the chance of losing it. The true count says how good the unseen cards are for you. To sit out is to watch without betting while it is low. "}
          Amounts are in any currency.
        </p>
      </section>
      <details class="panel" id="table">
        <summary>Your table: {presetOf(rules)?.name ?? "rules of your own"}</summary>
        <RuleChoice rules={rules} onChange={visit} stake={stakes.value?.unit} />
      </details>
    </div>
  );
}
