// The report on the player's latest deals.

import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { practisedPlan, standard } from "../../player/choices";
import { pastDeals, played, TITLES } from "../../player/history";
import { tabNote } from "../../player/tab";
import { count } from "../../text/words";
import { Pills } from "../../ui/controls";
import { useAnswer } from "../../ui/hooks";
import { Link } from "../../ui/link";
import { Status } from "../../ui/page";
import { FindAgain, NEEDS_NETWORK } from "../../ui/records";
import { reportOn } from "./report";

const MOST_DEALS = 1000;
const MARKED = ["casino", "jack"] as const;
type Marked = (typeof MARKED)[number];
/** What one deal is called, and where it is played. */
const GAMES = {
  casino: { noun: "round", address: "casino.html" },
  jack: { noun: "game", address: "blackjack.html" },
};

const chosenGame = tabNote("game", v.nullable(v.picklist(MARKED)), null);
const isMarked = (name: string): name is Marked => name in GAMES;

/** Null if the code that judges a deal is out of reach. */
async function fetchReport(game: Marked) {
  if (!played.value) return undefined;
  const found = played.value.includes(game) ? await pastDeals(game, MOST_DEALS) : null;
  const finished = (found?.deals ?? []).filter(
    ({ practice, result }) => !practice && result !== "abandoned",
  );
  if (!finished.length) return { deals: 0 };
  // Only someone who has played needs the code that judges a deal.
  const judging = await import("./findings").catch(() => null);
  if (!judging) return null;
  const { Findings, keepingTo, KeptToPlan, MARKINGS } = judging;
  const judged = await Promise.all(finished.reverse().map(MARKINGS[game].judge));
  const report = reportOn(judged.filter((deal) => deal !== null));
  const plan = game === "casino" && practisedPlan();
  return {
    deals: report.deals,
    findings: (
      <>
        {plan && <KeptToPlan plan={plan} keeping={await keepingTo(plan, finished)} />}
        <Findings report={report} marking={MARKINGS[game]} noun={GAMES[game].noun} />
      </>
    ),
  };
}

function statusOf(game: Marked, report?: { deals: number } | null) {
  const { noun } = GAMES[game];
  if (report === null) return "This report is out of reach. Reload the page.";
  if (!report) return played.value === null ? NEEDS_NETWORK : "Loading…";
  return report.deals
    ? `From your last ${count(report.deals, `finished ${noun}`)}, leaving out practice.`
    : `Finish a ${noun} of ${TITLES[game]}, and your skill will show here apart from your luck. Practice games do not count.`;
}

export function Tables() {
  const game = chosenGame.value ?? played.value?.find(isMarked) ?? "casino";
  const report = useAnswer(
    () => fetchReport(game),
    [game, played.value, standard(), practisedPlan()],
  );
  // The report pushes down the part that a link came for.
  useEffect(() => {
    const isUntouched = document.activeElement === document.body;
    if (isUntouched && location.hash === "#your-data")
      document.getElementById("your-data")?.scrollIntoView();
  }, [report]);
  return (
    <section class="panel tables" aria-labelledby="tables">
      <h2 id="tables">At the tables</h2>
      <Pills
        label="Game"
        id="game"
        options={MARKED.map((name) => [name, TITLES[name]])}
        value={game}
        onChoose={(name) => (chosenGame.value = name)}
      />
      <Status>{statusOf(game, report)}</Status>
      {played.value === null && <FindAgain />}
      {report?.deals === 0 && (
        <Link class="button" to={GAMES[game].address}>
          Play {TITLES[game]}
        </Link>
      )}
      {!!report?.deals && report.findings}
    </section>
  );
}
