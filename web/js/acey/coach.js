// The Acey Deucey coach, in words.

import { ask } from "../lib/api.js";
import { DECK, rank } from "../lib/deck.js";
import { element } from "../lib/dom.js";
import { oddsBars } from "../lib/odds-bars.js";
import { onPress } from "../lib/press.js";
import { chips, count, signed } from "../lib/words.js";
import { payout, TABLE_LIMIT } from "./rules.js";
import { stake } from "./stake.js";

export async function advice({ left, right, bank }) {
  const odds = await ask("GET acey/odds", { left: left[0], right: right[0], bank });
  if (!odds) return null;
  const worth = `on average each chip bet here returns ${signed(odds.ev, 2)}`;
  const bars = oddsBars("Bet", odds);
  if (!odds.suggestedBet) {
    const why = odds.ev > 0 ? ", but your bank is too small to risk one" : "";
    return { best: "pass", sentence: `Pass: ${worth}${why}.`, details: [bars] };
  }
  const use = element("button", { type: "button" }, "Use this stake");
  onPress(use, () => stake.set(odds.suggestedBet));
  const sentence = `Stake ${count(odds.suggestedBet, "chip")}: ${worth}, and this stake grows a bank fastest.`;
  return { best: "bet", sentence, details: [bars, use] };
}

/** A mistake is a bet against the odds, or a pass when they favour one. */
export function verdict({ left, right, bet, bank, change, over }) {
  if (bet === null || over) return null;
  const middles = DECK.filter((card) => card !== left && card !== right);
  const payouts = middles.map((middle) => payout(...[left, middle, right].map(rank)));
  const margin = payouts.reduce((sum, one) => sum + one);
  const ev = margin / middles.length;
  if (bet && ev < 0) return `Passing was better: that bet loses ${chips(-ev * bet)} on average.`;
  const kelly = Math.floor(((bank - change) * margin) / payouts.filter(Boolean).length);
  const best = Math.min(kelly, TABLE_LIMIT);
  if (bet || best < 1) return null;
  return `Betting was better: a stake of ${count(best, "chip")} wins ${chips(ev * best)} on average.`;
}
