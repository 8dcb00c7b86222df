// The choice of the coach's standard, and what a counter has besides: a ramp, and the test of the count.

import { batch } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { stepInWords } from "../../blackjack/counting";
import { BET_OR_NONE, hasMachine } from "../../blackjack/rules";
import {
  asksForCount,
  ownRamp,
  practisedPlan,
  savedRamp,
  savedStandard,
  type Standard,
  standard,
  STANDARDS,
} from "../../player/choices";
import { addRun, recordOf } from "../../player/scores";
import type { State } from "../../proof/games/casino";
import { mustBeIn, numberWithin, wholeNumberIn } from "../../text/typed";
import { signed, uncapital } from "../../text/words";
import { Button, Check, Form, NumberBox, TextBox } from "../../ui/controls";
import { drawn, focusOn } from "../../ui/keyboard";
import { Link } from "../../ui/link";
import { countedAfter, game, repliedAfter, tableRules } from "./state";

const ABOUT: Record<Standard, string> = {
  chart: "One move for each hand, which you can learn by heart.",
  exact: "The best move for the cards that are left. It sometimes faults the chart.",
  count: "The chart and its index plays, with bets by your ramp. It is for card counters.",
};

function RampForm() {
  const [edited, setEdited] = useState<string[] | null>(null);
  const [outcome, setOutcome] = useState({ words: "", faulty: -1 });
  const form = useRef<HTMLFieldSetElement>(null);
  const ramp = ownRamp();
  const texts = ramp.bets.map((bet, at) => edited?.[at] ?? `${bet}`);

  function type(at: number, text: string) {
    setEdited(texts.with(at, text));
    setOutcome({ words: "Not saved yet.", faulty: -1 });
  }
  function save() {
    const bets = texts.map((text) => numberWithin(BET_OR_NONE, text) ?? -1);
    const faulty = bets.indexOf(-1);
    if (faulty >= 0) {
      form.current?.querySelectorAll("input")[faulty].focus();
      const words = mustBeIn(BET_OR_NONE, `The bet at ${stepInWords(ramp, faulty)}`);
      return setOutcome({ words, faulty });
    }
    const isSaved =
      (!edited && savedRamp.value) || savedRamp.set({ format: 2, from: ramp.from, bets });
    const kept = isSaved ? "Saved." : "It holds in this tab alone.";
    setEdited(null);
    setOutcome({ words: `${kept} Your bets are held to it from the next round.`, faulty });
  }
  return (
    <Form class="ramp" onSend={save}>
      <fieldset ref={form}>
        <legend>Your ramp: the chips that you bet at each true count, or 0 to sit out</legend>
        <div class="toolbar">
          {texts.map((text, at) => (
            <label key={at}>
              {stepInWords(ramp, at)}
              <NumberBox
                range={BET_OR_NONE}
                value={text}
                onText={(typed) => type(at, typed)}
                aria-invalid={at === outcome.faulty}
                aria-describedby="ramp-words"
              />
            </label>
          ))}
          <Button>Save the ramp</Button>
        </div>
      </fieldset>
      <p id="ramp-words" class={outcome.faulty < 0 ? "aside" : "problem"} aria-live="polite">
        {outcome.words}
      </p>
      <p class="aside">
        <Link to={`plan.html?${practisedPlan() ?? "for=counter"}`}>The planner</Link> fits a ramp to
        your bankroll.
      </p>
    </Form>
  );
}

function choose(chosen: Standard, isAsked: boolean) {
  batch(() => {
    savedStandard.set(chosen);
    asksForCount.set(isAsked);
  });
}

export function StandardChoice() {
  const hasNoCount = hasMachine(tableRules.value);
  return (
    <details class="panel" id="standard">
      <summary>
        <span>The coach’s standard</span>: {uncapital(STANDARDS[standard()])}
      </summary>
      <fieldset>
        <legend class="aside">Advise me and judge my moves, here and in Progress, by</legend>
        {(Object.keys(STANDARDS) as Standard[]).map((id) => (
          <Check
            key={id}
            name="standard"
            checked={standard() === id}
            onCheck={() => choose(id, false)}
          >
            <strong>{STANDARDS[id]}. </strong>
            {ABOUT[id]}
          </Check>
        ))}
      </fieldset>
      <h2>Counting</h2>
      <p class="aside">
        Add 1 for each 2 to 6 that you see, and take 1 off for each ten, court card and ace. The
        true count is that for each deck still unseen, rounded down. A high count favours you.{" "}
        <Link to="count.html">Practise counting</Link>
      </p>
      <Check
        id="count-check"
        disabled={hasNoCount}
        checked={asksForCount.value}
        onCheck={(isAsked) => choose("count", isAsked)}
      >
        Ask me for the count every four rounds
      </Check>
      {hasNoCount && (
        <p class="aside">
          Counting cannot work at this table. Its shuffling machine takes the cards back after every
          round, so there is no count to keep or to ask for.
        </p>
      )}
      {standard() === "count" && <RampForm />}
    </details>
  );
}

/** It takes the stake's place, under the last round's cards, which are part of its answer. */
export function CountQuestion({ state: { shoe, fairness } }: { state: State }) {
  const [text, setText] = useState("");
  const [reply, setReply] = useState({ words: "", isAnswered: false });
  const askedAt = useRef(performance.now());
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.closest(".details")) focusOn(box.current);
  }, []);

  function playOn() {
    const focused = document.activeElement;
    countedAfter.value = fairness.commitment;
    repliedAfter.value = "";
    void game.passFocus(focused);
  }
  async function check() {
    const typed = wholeNumberIn(text);
    if (typed === null)
      return setReply({ words: "Type a whole number, such as 3 or −2.", isAnswered: false });
    const isRight = typed === shoe.runningCount;
    repliedAfter.value = fairness.commitment;
    countedAfter.value = fairness.commitment;
    addRun({
      drill: "table",
      right: Number(isRight),
      asked: 1,
      seconds: (performance.now() - askedAt.current) / 1000,
    });
    const { latest } = recordOf("table");
    const tally = `That makes ${latest.filter(({ right }) => right).length} right of your last ${latest.length}.`;
    const counts = `it is ${signed(shoe.runningCount)}, for a true count of ${signed(Math.floor(shoe.trueCount))}`;
    setReply({
      words: `${isRight ? "Right" : "Not quite"}: ${counts}. ${tally}`,
      isAnswered: true,
    });
    await drawn();
    focusOn(document.getElementById("play-on"));
  }
  return (
    <div
      class="count-check"
      role="dialog"
      aria-label="Count check"
      onKeyDown={({ key }) => key === "Escape" && playOn()}
    >
      <Form onSend={check}>
        {!reply.isAnswered && (
          <>
            <label for="count-answer">What is the running count?</label>
            <TextBox
              id="count-answer"
              ref={box}
              value={text}
              onText={setText}
              aria-describedby="count-words"
            />
            <Button class="primary">Check</Button>
          </>
        )}
        <p id="count-words" aria-live="polite">
          {reply.words}
        </p>
        <Button id="play-on" class={reply.isAnswered ? "primary" : "quiet"} onPress={playOn}>
          {reply.isAnswered ? "Play on" : "Skip"}
        </Button>
      </Form>
    </div>
  );
}
