// What a counter goes by: the true count, with room for a judging eye, and a ramp of bets.

import { signed } from "../text/words";
import { BET } from "./rules";

const DECK = 52;
const HALF_DECK = DECK / 2;
const LEEWAY = DECK / 4; // how far the nearest half deck can be from the truth

export interface Ramp {
  /** The true count of its first bet, which holds below it too. */
  from: number;
  /** The chips at each true count in turn, or 0 to sit out. The last holds above it too. */
  bets: number[];
}

export const USUAL_RAMP: Ramp = { from: 0, bets: [10, 20, 40, 80, 120, 120, 120] };

export interface TrueCounts {
  unrounded: number;
  /** Rounded down. */
  exact: number;
  /** Each that a player could reach who judges the decks to the nearest half. */
  allowed: number[];
}

/** The tray does not yet hold the cards `onFelt`, so the eye may take those for unseen. */
export function trueCounts({
  runningCount,
  unseen,
  onFelt,
  decks,
}: Record<"runningCount" | "unseen" | "onFelt" | "decks", number>): TrueCounts {
  const over = (cards: number) => (DECK * runningCount) / (cards || 1);
  const fewest = Math.min(unseen, Math.max(HALF_DECK, unseen - LEEWAY));
  const most = Math.min(DECK * decks, Math.max(HALF_DECK, unseen + onFelt + LEEWAY));
  const low = Math.floor(Math.min(over(fewest), over(most)));
  const high = Math.floor(Math.max(over(fewest), over(most)));
  const allowed = Array.from({ length: high - low + 1 }, (_, above) => low + above);
  return { exact: Math.floor(over(unseen)), allowed, unrounded: over(unseen) };
}

/** A bank that is too small for the ramp's bet stakes all that it can, in tens if the bet is. */
export function rampBet({ from, bets }: Ramp, trueCount: number, bank: number): number {
  const bet = bets[Math.max(0, Math.min(bets.length - 1, trueCount - from))];
  return Math.min(bet, bank - (bank % (bet % 10 ? BET.step : 10)));
}

/** The true counts of the bet at this place, such as "+6 or more". */
export function stepInWords({ from, bets }: Ramp, at: number): string {
  if (at === 0) return `${signed(from)} or less`;
  return signed(from + at) + (at === bets.length - 1 ? " or more" : "");
}
