// The controls that choose the rules: a place, what its game costs, and the details under it.

import { useId, useRef } from "preact/hooks";
import { edgeInWords, hourInWords } from "../../blackjack/edge";
import { presetOf, PRESETS } from "../../blackjack/presets";
import {
  areSame,
  BET,
  choicesFor,
  depthDealt,
  RULE_NAMES,
  type RuleName,
  type Rules,
  type RuleValue,
} from "../../blackjack/rules";
import { FORM } from "../../generated/casino-form";
import { savedStake } from "../../player/choices";
import { isVisiting, ownRules, rulesInForce, saveRules, visit } from "../../player/rules-in-force";
import { askForStrategy, strategyAtHand } from "../../player/strategies";
import { numberWithin } from "../../text/typed";
import { number } from "../../text/words";
import { Button, Check, Pills, Select } from "../../ui/controls";
import { useAnswer } from "../../ui/hooks";
import { drawn } from "../../ui/keyboard";
import "./rule-choice.css";

const CUT_STEP = 5;
// These come first, as what a player looks for. The rest follow in the engine's order.
const FIRST: RuleName[] = [
  "decks",
  "blackjackPays",
  "dealerPeeks",
  "hitSoft17",
  "surrender",
  "doubleOn",
  "doubleAfterSplit",
  "maxHands",
];

/** Cuts that are deeper than the shoe allows all deal alike, so only one of them is offered. */
function cutsFor(rules: Rules) {
  const depthAt = (penetration: number) => depthDealt({ ...rules, penetration });
  const isOffered = (cut: number) =>
    cut % CUT_STEP === 0 &&
    depthAt(cut) > depthAt(cut - CUT_STEP) &&
    depthAt(cut) !== depthDealt(rules);
  return choicesFor("penetration")
    .map(Number)
    .filter((cut) => cut === rules.penetration || isOffered(cut))
    .map((cut): [RuleValue, string] => [
      cut as RuleValue,
      cut ? `After ${depthAt(cut)}%` : "Every round",
    ]);
}

function optionsFor(name: RuleName, rules: Rules) {
  const names: Record<string, string> = FORM[name].options;
  if (name === "penetration") return cutsFor(rules);
  return choicesFor(name).map((value): [RuleValue, string] => [
    value,
    names[`${value}`] ?? `${value}`,
  ]);
}

type ChoiceProps = { rules: Rules; onChange: (rules: Rules) => unknown };

function RuleField({ name, rules, onChange }: ChoiceProps & { name: RuleName }) {
  const { label, meaning, effects } = FORM[name];
  const value = rules[name];
  const choose = (chosen: RuleValue) => onChange({ ...rules, [name]: chosen });
  const help = useId();
  const effectsInWords = effects.map(
    ({ subject, points }) =>
      ` ${subject} ${points > 0 ? "adds" : "takes off"} ${number(Math.abs(points), 2)} points.`,
  );
  return (
    <div class="rule">
      {typeof value === "boolean" ? (
        <Check checked={value} onCheck={choose} aria-describedby={help}>
          {label}
        </Check>
      ) : (
        <label>
          {label}
          <Select
            options={optionsFor(name, rules)}
            value={value}
            onChoose={choose}
            aria-describedby={help}
          />
        </label>
      )}
      <p class="aside" id={help}>
        {meaning}
        {effectsInWords}
      </p>
    </div>
  );
}

function Cost({ rules, stake }: { rules: Rules; stake: number }) {
  const asked = useAnswer(() => askForStrategy(rules), [JSON.stringify(rules)]);
  const strategy = strategyAtHand(rules);
  if (!strategy)
    return (
      <p class="edge">
        {asked === null ? "The house edge is out of reach just now." : "House edge: …"}
      </p>
    );
  return (
    <>
      <p class="edge">{edgeInWords(strategy.houseEdge)}</p>
      <p class="aside">{hourInWords(strategy.houseEdge, rules, stake)}</p>
    </>
  );
}

export function RuleChoice({
  rules,
  onChange,
  id = "rule-choice",
  stake = numberWithin(BET, savedStake.value) ?? BET.default,
}: ChoiceProps & { id?: string; stake?: number }) {
  const preset = presetOf(rules);
  return (
    <div class="rule-choice" id={id}>
      <p class="aside">A game typical of</p>
      <Pills
        label="A game typical of"
        options={PRESETS.map((each) => [each, each.name])}
        value={preset ?? null}
        onChoose={(chosen) => onChange(chosen.rules)}
      />
      <div aria-live="polite">
        <p>{preset?.line ?? "Rules of your own, as set in the details below."}</p>
        <Cost rules={rules} stake={stake} />
      </div>
      <details>
        <summary>Change the details</summary>
        <p class="aside">
          Each figure is a change to the house edge of the {PRESETS[0].name} game. A point is 1 chip
          in every 100 that you bet.
        </p>
        {[...new Set([...FIRST, ...RULE_NAMES])].map((name) => (
          <RuleField key={name} {...{ name, rules, onChange }} />
        ))}
      </details>
    </div>
  );
}

/** Sets the rules in force. On a visit by a link, it saves them only when asked to. */
export function RulesInForceChoice() {
  const rules = rulesInForce.value;
  const box = useRef<HTMLDivElement>(null);
  async function endVisit(how: () => unknown) {
    how();
    await drawn();
    const radios = [...(box.current?.querySelectorAll<HTMLInputElement>("[type=radio]") ?? [])];
    (radios.find(({ checked }) => checked) ?? radios[0]).focus();
  }
  return (
    <div ref={box}>
      <RuleChoice rules={rules} onChange={isVisiting() ? visit : saveRules} />
      {!areSame(rules, ownRules.value) && (
        <>
          <p class="aside">These rules are for this visit alone.</p>
          <div class="toolbar">
            <Button onPress={() => endVisit(() => saveRules(rules))}>Save as my rules</Button>
            <Button onPress={() => endVisit(() => visit(null))}>Use my saved rules</Button>
          </div>
        </>
      )}
    </div>
  );
}
