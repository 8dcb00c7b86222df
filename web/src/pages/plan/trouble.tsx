// Why a table has no plan, with the way on.

import { differencesInWords, hasMachine, type Rules } from "../../blackjack/rules";
import { Button } from "../../ui/controls";
import { focusOn } from "../../ui/keyboard";
import type { Answer } from "./asking";
import { MACHINE } from "./counter";
import { askAgain } from "./state";

type TroubleProps = { answer: Answer; onChoose: (rules: Rules) => unknown };

export function Trouble({ answer: { refusal, rules }, onChoose }: TroubleProps) {
  const nearest = refusal?.nearest;
  function leave(how: () => unknown) {
    focusOn(document.getElementById("status"));
    how();
  }
  if (!refusal)
    return (
      <>
        <p>The planner needs a network, and the server is out of reach.</p>
        <Button onPress={() => leave(askAgain)}>Try again</Button>
      </>
    );
  if (!nearest) return <p class="problem">{refusal.message}</p>;
  return (
    <>
      <p>
        {hasMachine(rules)
          ? MACHINE
          : "We have no figures for a counter at this table, and another table’s would mislead you."}{" "}
        The nearest that we have played differs in this:{" "}
        {differencesInWords(nearest, rules).join(" · ")}.
      </p>
      <Button onPress={() => leave(() => onChoose(nearest))}>Plan for that table</Button>
    </>
  );
}
