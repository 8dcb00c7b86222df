// The trip that mistakes are priced for: its stake, its hours and its money.

import { chartPlayersLoss, roughly, ROUNDS_AN_HOUR, swingOver } from "../../blackjack/edge";
import { presetOf } from "../../blackjack/presets";
import type { Rules } from "../../blackjack/rules";
import type { Strategy } from "../../blackjack/strategy";
import { keptText } from "../../player/choices";
import { currencyIn, hoursIn, moneyIn } from "../../text/typed";
import { number } from "../../text/words";
import type { Marking } from "./marking";

export const STAKE = { min: 1, max: 100_000 };
export const HOURS = { min: 0.5, max: 1000 };
export const CURRENCIES = ["$", "£", "€"];
const CURRENCY_IN: Record<string, string> = { Britain: "£", "Continental Europe": "€" };

export const stakeText = keptText("trip.stake", "10");
export const hoursText = keptText("trip.hours", "6");
export const savedCurrency = keptText("trip.currency", "");

/** One that is typed with the stake comes first, then the one chosen, and then that of the place. */
export const currencyFor = (rules: Rules): string =>
  currencyIn(stakeText.value) ??
  CURRENCIES.find((sign) => sign === savedCurrency.value) ??
  CURRENCY_IN[presetOf(rules)?.name ?? ""] ??
  "$";

const within = ({ min, max }: typeof STAKE, value: number | null) =>
  value !== null && min <= value && value <= max ? value : null;

export const tripStake = (): number | null => within(STAKE, moneyIn(stakeText.value));
export const tripHours = (): number | null => within(HOURS, hoursIn(hoursText.value));

export function tripProblem(): string {
  const range = ({ min, max }: typeof STAKE) => `a number from ${min} to ${number(max)}`;
  if (tripStake() === null) return `The stake must be ${range(STAKE)}.`;
  return tripHours() === null ? `The hours must be ${range(HOURS)}.` : "";
}

export const money = (amount: number, currency: string): string =>
  currency + (amount ? roughly(amount, 2) : 0);

/** In money. A game so generous that perfect play gains a little is taken as even. */
export function costsOnTrip(
  { houseEdge, rules }: Strategy,
  cost: Marking["cost"],
  stake: number,
  hours: number,
) {
  const rounds = hours * ROUNDS_AN_HOUR;
  const staked = stake * rounds;
  return {
    perfect: staked * Math.max(0, chartPlayersLoss(houseEdge, rules)),
    mistakes: staked * cost.likely,
    least: staked * cost.least,
    most: staked * cost.most,
    luck: stake * swingOver(rounds),
  };
}
