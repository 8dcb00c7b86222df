// What the coach advises, under each standard.

import { signal } from "@preact/signals";
import { valueName } from "../../blackjack/cards";
import { rampBet } from "../../blackjack/counting";
import { playsInWords } from "../../blackjack/index-plays";
import { NO_COUNTING, rightPlayInWords } from "../../blackjack/reasons";
import { FEWEST_UNSEEN, hasMachine } from "../../blackjack/rules";
import { rightPlay, rowOf, type Strategy } from "../../blackjack/strategy";
import { countsAtChoice } from "../../games/casino/verdicts";
import { ownRamp } from "../../player/choices";
import { askForStrategy } from "../../player/strategies";
import { countsAfter, fullShoe, rulesOf, type State } from "../../proof/games/casino";
import type { Advice } from "../../table/coach";
import { number, signed, sum } from "../../text/words";
import { fetchLater, useLater } from "./later";
import { positionOf } from "./state";

/** Most players never open these, so their hands cost no call to the solver. */
const wantsNumbers = signal(false);

/** The solver takes a shoe that is nearly out with its discards. */
function unseenAt(state: State) {
  const { unseen } = state.shoe;
  if (state.possibleMoves.includes("insure") || sum(unseen) >= FEWEST_UNSEEN) return unseen;
  const { decks } = rulesOf(state);
  return countsAfter(fullShoe(decks), decks, state.dealt).unseen;
}

function OnTheChart({ state, strategy }: { state: State; strategy: Strategy }) {
  const position = positionOf(state);
  const later = useLater();
  return (
    <>
      <p>
        {position.legal.includes("insure")
          ? "The chart never takes insurance."
          : `On the chart, this is row ${rowOf(position)}, column ${valueName(position.upCard)}.`.replace(
              /\bT\b/g,
              "10",
            )}
      </p>
      <details
        open={wantsNumbers.value}
        onToggle={(event) => (wantsNumbers.value = event.currentTarget.open)}
      >
        <summary>Show the numbers</summary>
        {wantsNumbers.value && later && (
          <later.Numbers {...{ strategy, position }} unseen={unseenAt(state)} bet={state.bet} />
        )}
      </details>
    </>
  );
}

export const chartAdvice = (state: State, strategy: Strategy): Advice => ({
  best: rightPlay(strategy, positionOf(state)).move,
  sentence: rightPlayInWords(strategy, positionOf(state)),
  details: <OnTheChart state={state} strategy={strategy} />,
});

export function countAdvice(state: State, strategy: Strategy, hidesCount: boolean): Advice {
  if (hasMachine(strategy.rules)) {
    const advice = chartAdvice(state, strategy);
    return {
      ...advice,
      details: (
        <>
          <p>{NO_COUNTING}</p>
          {advice.details}
        </>
      ),
    };
  }
  const position = positionOf(state);
  const { exact } = countsAtChoice(state, state.dealt);
  return {
    best: rightPlay(strategy, position, exact).move,
    sentence: rightPlayInWords(strategy, position, exact, { hidesCount }),
    details: playsInWords(strategy, position, exact).map((words) => <p key={words}>{words}</p>),
  };
}

export async function exactAdvice(state: State, hidesCount: boolean): Promise<Advice | null> {
  const later = await fetchLater();
  if (!later) return null;
  const { bestOf, ExactOdds, exactReason, oddsFor } = later;
  const { bet } = state;
  const position = positionOf(state);
  const unseen = unseenAt(state);
  const [odds, strategy] = await Promise.all([
    oddsFor(position, unseen, rulesOf(state)),
    askForStrategy(rulesOf(state)),
  ]);
  const chartSays = strategy ? rightPlay(strategy, position).move : undefined;
  return (
    odds && {
      best: bestOf(odds.values),
      sentence: exactReason(odds, { ...position, unseen, bet, chartSays, hidesCount }),
      details: <ExactOdds odds={odds} bet={bet} />,
    }
  );
}

/** Its reason and its place on the chart would each give the total away. */
export const withoutTotal = ({ best }: Advice): Advice => ({
  best,
  sentence: `The coach would ${best}. Reasons are left out while the totals are hidden.`,
});

/** For a counter, after a round. */
/** For a game that is yet to begin, `shoe` is undefined. */
export function betAdvice(shoe: State["shoe"] | undefined, bank: number): Advice {
  const trueCount = !shoe || shoe.shuffleNext ? 0 : Math.floor(shoe.trueCount);
  const bet = rampBet(ownRamp(), trueCount, bank);
  const why = shoe?.shuffleNext
    ? "the dealer shuffles next, so the count goes back to 0"
    : `the true count is ${signed(trueCount)}`;
  return {
    sentence: `${bet ? `Bet ${number(bet)}` : "Sit out"} next: ${why}.`,
    details: <p>That is by your ramp, which is under “The coach’s standard”.</p>,
  };
}
