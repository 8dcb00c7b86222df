// The bet at each true count, which the player may change, and the way to practise them.

import { hasMachine } from "../../blackjack/rules";
import { signed } from "../../text/words";
import { Button, NumberBox, Problem } from "../../ui/controls";
import { focusOn } from "../../ui/keyboard";
import type { Planned } from "./evening";
import { everyStep, rampOf, risesIn } from "./ramp";
import { obstacleTo, own, practise } from "./state";
import { BOXES, change, fault, terms } from "./terms";
import { money } from "./words";

/** What is bet below the first box. */
function belowInWords(first: number, unit: number, sitOutBelow: number | null) {
  if (sitOutBelow === null) return `Below ${signed(first)}, bet ${money(unit)}.`;
  const between =
    sitOutBelow < first ? ` From there until ${signed(first)}, bet ${money(unit)}.` : "";
  return `Below ${signed(sitOutBelow)}, sit out.${between}`;
}

export function FitAgain() {
  function fit() {
    change({ bets: null });
    focusOn(document.querySelector<HTMLElement>("#bets input"));
  }
  return <Button onPress={fit}>Fit the bets to my risk</Button>;
}

export function Bets({ plan, stakes }: Planned) {
  const { unit, bankroll = 0 } = stakes;
  if (hasMachine(plan.rules)) return null;
  const rises = risesIn(stakes.ramp ?? plan.ramp, unit);
  const ramp = rampOf(rises, unit, plan);
  const { bets } = terms.value;
  const fitted = rises.map(([from, bet]): [number, string] => [from, money(bet)]);
  const boxes = everyStep(bets ?? fitted, money(unit), plan.sitOutBelow);
  const obstacle = obstacleTo([unit, ...ramp.bets], bankroll);
  return (
    <section class="panel" id="bets">
      <h2>Your bet at each true count</h2>
      <p>{belowInWords(boxes[0][0], unit, plan.sitOutBelow)}</p>
      <div class="toolbar">
        {boxes.map(([from, text], at) => (
          <label key={from}>
            {signed(from)}
            {at === boxes.length - 1 && " or more"}
            <NumberBox
              inputmode="decimal"
              range={{ ...BOXES.unit, min: unit }}
              read={BOXES.unit.read}
              value={text}
              onText={(typed) => change({ bets: boxes.with(at, [from, typed]) })}
              aria-invalid={fault.value?.at === from}
              aria-describedby="bets-fault"
            />
          </label>
        ))}
      </div>
      <Problem id="bets-fault">{typeof fault.value?.at === "number" && fault.value.words}</Problem>
      <div class="screen-only">
        <p class="aside">
          {bets
            ? "These are your own bets."
            : "They are fitted to your bankroll and your risk. Change any to see what it does."}{" "}
          {obstacle}
        </p>
        <div class="toolbar">
          <Button
            id="practise"
            class="primary"
            busy={Boolean(obstacle ?? fault.value) || own.isBehind.value}
            onPress={() => practise(stakes, ramp, bankroll)}
          >
            Practise this plan
          </Button>
          {bets && <FitAgain />}
        </div>
      </div>
    </section>
  );
}
