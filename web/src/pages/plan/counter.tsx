// A counter's question: what should I bet, and is this table worth it?

import { ROUNDS_AN_HOUR } from "../../blackjack/edge";
import { playInBrief, playsToLearn } from "../../blackjack/index-plays";
import { hasMachine, type Rules } from "../../blackjack/rules";
import { moneyToBring } from "../../games/casino/bring";
import { askForStrategy } from "../../player/strategies";
import { capital, number, signed } from "../../text/words";
import { useAnswer } from "../../ui/hooks";
import { Link } from "../../ui/link";
import { Bets } from "./bets";
import type { Planned } from "./evening";
import { EdgePlot, FanPlot } from "./plots";
import { about, chance, gain, hourOf, hoursInWords, loses, money, wins } from "./words";

const HOURS_PLOTTED = 1000;

export const COUNTERS_FIGURES = ["Risk of losing it all", "Average hour", "An hour’s swing"];

export function countersFigures({ plan, stakes }: Planned): string[] {
  const { win, swing } = hourOf(plan, stakes.unit);
  return [capital(chance(plan.riskOfRuin)), gain(win), about(swing)];
}

function Remedies({ plan: { remedies, sd }, stakes: { unit, risk } }: Planned) {
  if (!remedies) return null;
  const { bankroll, sittingOut } = remedies;
  const smallest = Math.floor(remedies.unit ?? 0);
  return (
    <div id="remedies">
      <p>
        No bets up to your largest keep the risk within {risk}%.{" "}
        {bankroll ? "Those below are the safest." : "None of them wins, so more money is no help."}{" "}
        This is what would help:
      </p>
      <ul>
        {bankroll && <li>A bankroll of {number(Math.ceil(bankroll))}.</li>}
        {smallest > 0 && <li>A table whose smallest bet is {number(smallest)} or less.</li>}
        {sittingOut && (
          <li>
            Sitting out below {signed(sittingOut.sitOutBelow ?? 0)}, for a risk of{" "}
            {chance(sittingOut.riskOfRuin)} and an average hour of{" "}
            {gain(hourOf({ ...sittingOut, sd }, unit).win)}.
          </li>
        )}
        <li>Better rules, or a table that deals more of its cards before a shuffle.</li>
      </ul>
    </div>
  );
}

function outlookOf({ plan, stakes }: Planned) {
  const { win, swing } = hourOf(plan, stakes.unit);
  const luck = `One hour in three ends more than ${about(swing)} above or below the average, and that is the swing.`;
  if (!plan.sd) return "You would sit out every round, and so win nothing.";
  if (loses(plan)) return `These bets lose about ${about(-win)} an hour on average. ${luck}`;
  if (!wins(plan)) return `These bets come out about even. ${luck}`;
  const hours = number(Number(((plan.n0 ?? 0) / ROUNDS_AN_HOUR).toPrecision(2)), 0);
  return `With no mistakes, the average is a gain of about ${about(win)} an hour. ${luck} After ${hours} hours, one such player in six is still behind.`;
}

function tripInWords({ plan: { trip, sd }, stakes: { unit, hours, tripBankroll } }: Planned) {
  if (!trip || !sd) return "";
  const length = `On a trip of ${hoursInWords(hours)}`;
  const risk =
    trip.ruin === null
      ? `${length}, ${money(tripBankroll)} is too few of your largest bets to tell the chance of running out.`
      : `${length} with ${money(tripBankroll)}, the chance of running out is ${chance(trip.ruin)}.`;
  return `${risk} With ${money(moneyToBring(trip, unit))}, it is about 1 in 20.`;
}

function Verdict({ plan, stakes }: Planned) {
  return (
    <section class="panel" id="verdict">
      <h2>Your risk</h2>
      <p>
        <strong>
          {plan.riskOfRuin === 1
            ? `Played for long enough, these bets lose your whole bankroll of ${money(stakes.bankroll ?? 0)}.`
            : `The chance that you lose your whole bankroll of ${money(stakes.bankroll ?? 0)} is ${chance(plan.riskOfRuin)}.`}
        </strong>{" "}
        {tripInWords({ plan, stakes })}
      </p>
      {hasMachine(plan.rules) ? <p>{MACHINE}</p> : <Remedies {...{ plan, stakes }} />}
      <p>{outlookOf({ plan, stakes })}</p>
      <p class="aside">
        The chart alone loses, and counting promises nobody a win. These figures are for a lone
        player who counts by Hi-Lo at {ROUNDS_AN_HOUR} rounds an hour, and never slips. You will do
        worse, and a casino may refuse your bets.{" "}
        <Link class="screen-only" to="learn.html?lesson=counting">
          Learn what counting is
        </Link>
      </p>
    </section>
  );
}

export const MACHINE =
  "Counting cannot work at this table. Its shuffling machine takes the cards back after every round.";

function IndexPlays({ rules }: { rules: Rules }) {
  const strategy = useAnswer(() => askForStrategy(rules), [JSON.stringify(rules)]);
  if (!strategy || hasMachine(rules)) return null;
  const plays = playsToLearn(strategy).map((play) => playInBrief(strategy, play));
  return (
    <section class="panel" id="index-plays">
      <h2>The moves that change with the true count</h2>
      <ul>
        {plays.map(([hand, rule]) => (
          <li key={hand + rule}>
            <strong>{hand}:</strong> {rule}
          </li>
        ))}
      </ul>
    </section>
  );
}

export const Counter = ({ plan, stakes }: Planned) => (
  <>
    <Verdict {...{ plan, stakes }} />
    <Bets {...{ plan, stakes }} />
    <section class="panel plots">
      <EdgePlot plan={plan} />
      <FanPlot plan={plan} unit={stakes.unit} start={stakes.bankroll ?? 0} hours={HOURS_PLOTTED} />
    </section>
    <IndexPlays rules={plan.rules} />
  </>
);
