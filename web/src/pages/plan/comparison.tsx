// A second table, side by side with the first.

import { differencesInWords, type Rules } from "../../blackjack/rules";
import { RuleChoice } from "../../games/casino/rule-choice";
import { rulesInForce } from "../../player/rules-in-force";
import { number } from "../../text/words";
import { Check } from "../../ui/controls";
import type { Plan } from "./asking";
import type { Planned } from "./evening";
import { other, own } from "./state";
import { change, stakes, terms } from "./terms";
import { Trouble } from "./trouble";
import { betterOf, wins } from "./words";

const NAMES = ["Your table", "The other"];

type Figured = { names: string[]; figuresOf: (planned: Planned) => string[] };

const scoreOf = ({ scoreLow, scoreHigh }: Plan) =>
  scoreLow === null || scoreHigh === null
    ? "None"
    : `${number(scoreLow, 1)} to ${number(scoreHigh, 1)}`;

function outcomeOf(plans: Plan[], isCounter: boolean) {
  const better = betterOf(plans[0], plans[1]);
  const neither = isCounter && !plans.some(wins) ? " Neither wins with these bets." : "";
  if (!better) return `They are too close to call.${neither}`;
  return `${NAMES[plans.indexOf(better)]} ${wins(better) && isCounter ? "is better" : "costs less"}.${neither}`;
}

function SideBySide({ both, names, figuresOf }: Figured & { both: Planned[] }) {
  const isCounter = terms.value.question === "counter";
  const plans = both.map(({ plan }) => plan);
  const differences = plans.map(({ rules }, at) => differencesInWords(rules, plans[1 - at].rules));
  const rows = [
    [
      "Rules",
      ...differences.map((words) => words.join(", ").replaceAll("\u00a0", " ") || "The same"),
    ],
    ...names.map((name, at) => [name, ...both.map((planned) => figuresOf(planned)[at])]),
    ...(isCounter ? [["SCORE", ...plans.map(scoreOf)]] : []),
  ];
  return (
    <div aria-busy={other.isBehind.value}>
      <p id="better" aria-live="polite">
        <strong>{outcomeOf(plans, isCounter)}</strong>
      </p>
      <table>
        <thead>
          <tr>
            <td />
            {NAMES.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {isCounter && (
        <p class="aside">
          SCORE weighs the win against the swing, so that any two tables compare fairly, and higher
          is better. It is a range, since we found it by playing.
        </p>
      )}
    </div>
  );
}

export function Comparison(figured: Figured) {
  const rules = terms.value.other;
  const choose = (chosen: Rules | null) => change({ other: chosen });
  const theirs = other.answer.value;
  const both = [own.answer.value, theirs].flatMap((answer) =>
    answer?.plan ? [{ ...answer, plan: answer.plan }] : [],
  );
  return (
    <section class="panel screen-only" id="comparison" aria-label="Another table">
      <Check checked={rules !== null} onCheck={(on) => choose(on ? rulesInForce.value : null)}>
        Compare with another table
      </Check>
      {rules && (
        <>
          <RuleChoice id="other-table" rules={rules} onChange={choose} stake={stakes.value?.unit} />
          {theirs && !theirs.plan && <Trouble answer={theirs} onChoose={choose} />}
          {both.length === 2 && <SideBySide both={both} {...figured} />}
        </>
      )}
    </section>
  );
}
