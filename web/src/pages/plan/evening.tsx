// Anyone's question: what will an evening cost, and how much should I bring?

import { ROUNDS_AN_HOUR } from "../../blackjack/edge";
import { moneyToBring } from "../../games/casino/bring";
import { capital } from "../../text/words";
import { addressOf, Link } from "../../ui/link";
import type { Plan } from "./asking";
import { FanPlot } from "./plots";
import { obstacleTo } from "./state";
import type { Stakes } from "./terms";
import { about, chance, hoursInWords, loses, money } from "./words";

export type Planned = { plan: Plan; stakes: Stakes };

export const EVENINGS_FIGURES = ["Chance of running out", "Average cost", "Enough to bring"];

export function eveningsFigures({ plan, stakes }: Planned): string[] {
  const { trip } = plan;
  if (!trip) return [];
  return [
    capital(chance(trip.ruin ?? 1)),
    loses(plan) ? about(-trip.mean) : "About 0",
    money(moneyToBring(trip, stakes.unit)),
  ];
}

export function Evening({ plan, stakes }: Planned) {
  const { unit, hours, tripBankroll } = stakes;
  const { trip, rules } = plan;
  if (!trip) return null;
  const table = addressOf("casino.html", { ...rules, bank: tripBankroll, bet: unit });
  return (
    <>
      <section class="panel" id="verdict">
        <h2>Your risk</h2>
        <p>
          <strong>
            With {money(tripBankroll)}, the chance that you run out within {hoursInWords(hours)} is{" "}
            {chance(trip.ruin ?? 1)}.
          </strong>{" "}
          With {money(moneyToBring(trip, unit))}, it is about 1 in 20. Bring only what you can
          afford to lose. To make less money last, bet less or play for less time.
        </p>
        <p>
          {loses(plan)
            ? `The chart alone loses. With no mistakes, this evening costs about ${about(-trip.mean)} on average, and mistakes cost more.`
            : "These rules are so generous that the chart comes out about even. At the tables that casinos really offer, the chart alone loses."}
        </p>
        <p>
          Luck is far larger. One evening in three ends more than {about(trip.sd)} above or below
          the average. So you may well go home ahead, but nobody can promise it, and it proves
          nothing.
        </p>
        <p class="aside">
          This is an estimate, for the same bet in each of {ROUNDS_AN_HOUR} rounds an hour.
        </p>
        {!obstacleTo([unit], tripBankroll) && (
          <Link class="button screen-only" to={table}>
            Try this evening with chips
          </Link>
        )}
      </section>
      <section class="panel plots">
        <FanPlot {...{ plan, unit, hours }} start={tripBankroll} />
      </section>
    </>
  );
}
