// The report on a finished test.

import { ROUNDS_AN_HOUR } from "../../blackjack/edge";
import { pastPositionInWords } from "../../blackjack/reasons";
import type { Strategy } from "../../blackjack/strategy";
import { isInsurance, reasonFor } from "../../games/casino/study/questions";
import type { Syllabus } from "../../games/casino/study/syllabus";
import { hoursIn, moneyIn } from "../../text/typed";
import { capital, number } from "../../text/words";
import { Button, NumberBox, Problem, Select } from "../../ui/controls";
import { Figures, Stretch } from "../../ui/figures";
import { addressOf, BackToToday, Link } from "../../ui/link";
import { Status } from "../../ui/page";
import { Panel } from "../../ui/table";
import { HANDS } from "./hands";
import { type Marking, MOST_MISSES, weakRules } from "./marking";
import { missedCodes } from "./state";
import {
  costsOnTrip,
  CURRENCIES,
  currencyFor,
  HOURS,
  hoursText,
  money,
  savedCurrency,
  STAKE,
  stakeText,
  tripHours,
  tripProblem,
  tripStake,
} from "./trip";

const HEADINGS = {
  ready: "Ready for the table",
  nearly: "Nearly ready",
  "not yet": "Not ready yet",
};

type Props = { of: Marking; syllabus: Syllabus };

function meaningOf({ verdict, misses }: Marking) {
  if (verdict === "ready")
    return "You know the chart well. That does not make you a winner: it makes you lose as slowly as you can.";
  return misses.length > MOST_MISSES.ready
    ? `Ready takes ${HANDS - MOST_MISSES.ready} right, with no costly miss. Even then, you lose slowly on average.`
    : "You missed little, but it would be costly. Even with no misses, you lose slowly on average.";
}

function TripBoxes({ currency }: { currency: string }) {
  function chooseCurrency(sign: string) {
    stakeText.set(stakeText.value.replace(currency, ""));
    savedCurrency.set(sign);
  }
  const box = { inputmode: "decimal", "aria-describedby": "trip-problem" } as const;
  return (
    <>
      <div class="toolbar trip">
        <label>
          Money
          <Select
            options={[...new Set([...CURRENCIES, currency])].map((sign) => [sign, sign])}
            value={currency}
            onChoose={chooseCurrency}
          />
        </label>
        <label>
          Stake a round
          <NumberBox
            {...box}
            range={STAKE}
            read={moneyIn}
            value={stakeText.value}
            aria-invalid={tripStake() === null}
            onText={(text) => stakeText.set(text)}
          />
        </label>
        <label>
          Hours of play
          <NumberBox
            {...box}
            range={HOURS}
            read={hoursIn}
            value={hoursText.value}
            aria-invalid={tripHours() === null}
            onText={(text) => hoursText.set(text)}
          />
        </label>
      </div>
      <Problem id="trip-problem">{tripProblem()}</Problem>
    </>
  );
}

function Costs({ of, strategy, currency }: { of: Marking; strategy: Strategy; currency: string }) {
  const stake = tripStake();
  const hours = tripHours();
  if (stake === null || hours === null) return null;
  const { perfect, mistakes, least, most, luck } = costsOnTrip(strategy, of.cost, stake, hours);
  const inMoney = (amount: number) => money(amount, currency);
  const width = Math.max(perfect, most);
  return (
    <div id="costs">
      <dl>
        <dt>Perfect play loses</dt>
        <dd>{perfect ? inMoney(perfect) : "About nothing"}</dd>
        <dd class="bars" aria-hidden="true">
          <Stretch kind="draw" share={perfect / width} />
        </dd>
        <dt>Mistakes like yours add</dt>
        <dd>{inMoney(mistakes)}</dd>
        <dd class="bars" aria-hidden="true">
          <Stretch kind="lose" share={mistakes / width} />
          <Stretch kind="lose unsure" share={(most - mistakes) / width} />
        </dd>
      </dl>
      <p>
        {HANDS} hands are a small sample, and leave out most of the chart. Your mistakes could well
        cost anything from{" "}
        <strong>
          {inMoney(least)} to {inMoney(most)}
        </strong>
        .
      </p>
      <p class="aside">
        These are averages, at {ROUNDS_AN_HOUR} rounds an hour. Luck alone moves about one such trip
        in three by more than {inMoney(luck)}, up or down.
      </p>
    </div>
  );
}

function WeakRules({ of, syllabus }: Props) {
  return (
    <Panel id="weak-rules" title="Your weak rules, dearest first">
      {weakRules(syllabus, of.misses).map(([title, misses], at) => (
        <details key={title} open={at === 0}>
          <summary>
            {title} <span class="aside">{misses.length} missed</span>
          </summary>
          <ul class="choices">
            {misses.map((miss, place) => (
              <li key={place} class="mistake">
                <strong>
                  {isInsurance(miss) ? "Against an ace" : capital(pastPositionInWords(miss))}:{" "}
                  {miss.best}, not {miss.move}.
                </strong>{" "}
                {reasonFor(syllabus, { ...miss, key: null }, miss.move)}
              </li>
            ))}
          </ul>
        </details>
      ))}
    </Panel>
  );
}

export function Report({ of, syllabus, onAgain }: Props & { onAgain: () => unknown }) {
  const { strategy } = syllabus;
  const hasMisses = of.misses.length > 0;
  const currency = currencyFor(strategy.rules);
  const drill = addressOf("drill.html", {
    hands: missedCodes().join(" "),
    title: "Your test’s misses",
  });
  return (
    <>
      <section class="verdict" data-verdict={of.verdict}>
        <h1>{HEADINGS[of.verdict]}</h1>
        <Status>
          <span class="for-readers">{HEADINGS[of.verdict]}. </span>
          {meaningOf(of)}
        </Status>
        <Figures
          id="marks"
          of={{
            "Hands right": `${of.right} of ${HANDS}`,
            "Seconds a hand": number(of.seconds, 1),
          }}
        />
      </section>
      <div class="toolbar ways-on">
        {hasMisses && (
          <Link class="button primary" to={drill}>
            Drill what you missed
          </Link>
        )}
        <BackToToday />
        <Link class={hasMisses ? "button" : "button primary"} to="card.html">
          Pocket card
        </Link>
        <Button onPress={onAgain}>New test</Button>
      </div>
      <Panel id="trip" title="On your trip">
        <TripBoxes currency={currency} />
        <Costs {...{ of, strategy, currency }} />
      </Panel>
      {hasMisses && <WeakRules {...{ of, syllabus }} />}
    </>
  );
}
