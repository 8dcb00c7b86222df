// How much to bring for an evening, which the course and the pocket card ask the planner.

import type { Schemas } from "../../api/types";
import { AN_EVENING } from "../../blackjack/edge";
import type { Rules } from "../../blackjack/rules";
import { server } from "../../player/server";
import { count, number } from "../../text/words";
import { useAnswer } from "../../ui/hooks";
import { addressOf, Link } from "../../ui/link";

/** Rounded up to whole bets. */
export const moneyToBring = ({ bring }: Schemas["PlanTrip"], bet: number): number =>
  bet * Math.ceil(bring / bet);

export function HowMuchToBring({ rules }: { rules: Rules }) {
  const { unit, hours } = AN_EVENING;
  const plan = useAnswer(
    () => server.ask("GET casino/plan", { ...(rules as object), spread: 1, unit, hours }),
    [rules],
  );
  const money = plan?.trip && moneyToBring(plan.trip, unit);
  return (
    <p id="bring">
      {money && (
        <>
          <strong>
            Bring {count(money / unit, "bet")} for {count(hours, "hour")}
          </strong>
          , which is {number(money)} at {unit} a round. About one evening in 20 loses it all.{" "}
        </>
      )}
      <span class="screen-only">
        <Link to={addressOf("plan.html", rules)}>The planner</Link> says how much to bring for your
        own bet{plan === null && ", once there is a network"}.
      </span>
    </p>
  );
}
