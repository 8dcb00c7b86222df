// How closely the player kept to the plan that they are practising.

import type { Schemas } from "../../api/types";
import { rampBet } from "../../blackjack/counting";
import { RULE_NAMES } from "../../blackjack/rules";
import { countsAtBet, judgedBet, judgedChoices } from "../../games/casino/verdicts";
import { ownRamp, rampUsedIn } from "../../player/choices";
import { insistOnStrategy } from "../../player/strategies";
import { rulesOf, type State, unknownRuleIn } from "../../proof/games/casino";
import { count, number, percent, sum } from "../../text/words";
import { Figures } from "../../ui/figures";
import { Link } from "../../ui/link";

const BY_THE_COUNT = { standard: "count" } as const;

function isUnder(plan: URLSearchParams, round: State) {
  const hasItsRules = RULE_NAMES.every((name) => plan.get(name) === `${rulesOf(round)[name]}`);
  const hasItsRamp =
    JSON.stringify(rampUsedIn(round.fairness.commitment)) === JSON.stringify(ownRamp());
  return !unknownRuleIn(round) && hasItsRules && hasItsRamp;
}

/** Over the rounds that were played by its rules, and held to its ramp. */
export async function keepingTo(plan: string, deals: Schemas["HistoryEntry"][]) {
  const terms = new URLSearchParams(plan);
  const rounds = deals
    .filter((deal) => deal.game === "casino")
    .filter((round) => isUnder(terms, round));
  const strategy = rounds.length ? await insistOnStrategy(rulesOf(rounds[0])) : null;
  const moves = strategy
    ? rounds.flatMap((round) => judgedChoices(round, strategy, BY_THE_COUNT))
    : [];
  const excesses = rounds
    .filter((round) => judgedBet(round, BY_THE_COUNT)?.isMistake)
    .map((round) => {
      const bank = round.bank - (round.change ?? 0);
      return round.bet - rampBet(ownRamp(), countsAtBet(round).exact, bank);
    });
  return {
    rounds: rounds.length,
    satOut: rounds.filter(({ bet }) => !bet).length,
    tooHigh: excesses.filter((excess) => excess > 0),
    tooLow: excesses.filter((excess) => excess < 0),
    moves: moves.length,
    rightMoves: moves.filter(({ isMistake }) => !isMistake).length,
  };
}

type Keeping = Awaited<ReturnType<typeof keepingTo>>;

const shareInWords = (part: number, whole: number) =>
  whole ? (
    <>
      {percent(part / whole)} <small>of {number(whole)}</small>
    </>
  ) : (
    "None yet"
  );

function straysInWords({ tooHigh, tooLow }: Keeping) {
  const high = `You bet too much in ${count(tooHigh.length, "round")}, by ${count(sum(tooHigh), "chip")} in all, which adds to your risk.`;
  const low = `You bet too little in ${count(tooLow.length, "round")}, by ${count(-sum(tooLow), "chip")} in all.`;
  return [tooHigh.length && high, tooLow.length && low].filter(Boolean).join(" ");
}

export function KeptToPlan({ plan, keeping }: { plan: string; keeping: Keeping }) {
  const { rounds, satOut, tooHigh, tooLow, moves, rightMoves } = keeping;
  const link = <Link to={`plan.html?${plan}`}>your plan</Link>;
  return (
    <div id="kept-to-plan">
      <h3>Keeping to your plan</h3>
      {rounds ? (
        <>
          <Figures
            of={{
              "Bets as planned": shareInWords(rounds - tooHigh.length - tooLow.length, rounds),
              "Moves as planned": shareInWords(rightMoves, moves),
              "Rounds sat out": number(satOut),
            }}
          />
          <p>
            {straysInWords(keeping)} The figures of {link} hold only for a player who always keeps
            to it.
          </p>
        </>
      ) : (
        <p>You have played no round by {link} in this browser yet.</p>
      )}
    </div>
  );
}
