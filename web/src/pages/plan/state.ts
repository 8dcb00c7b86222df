// Keeps the answers and the address in step with the terms, and takes a plan to the table.

import { batch, effect, untracked } from "@preact/signals";
import type { Ramp } from "../../blackjack/counting";
import { areSame, BANK, BET, BET_OR_NONE } from "../../blackjack/rules";
import { savedBank, savedRamp, savedRules, savedStake, savedStandard } from "../../player/choices";
import { ownRules, rulesInForce, saveRules } from "../../player/rules-in-force";
import { setAddress } from "../../player/tab";
import { fitsIn, rangeInWords } from "../../text/typed";
import { allOf } from "../../text/words";
import { askFirst } from "../../ui/dialog";
import { addressOf, linkTo } from "../../ui/link";
import { Asker, PACE_MS } from "./asking";
import { change, type Question, queryFor, type Stakes, stakes, terms } from "./terms";

export const own = new Asker();
export const other = new Asker();

export function askAgain(): void {
  const asked = stakes.value;
  const rules = rulesInForce.value;
  const otherRules = terms.value.other;
  if (!asked) return;
  untracked(() => {
    own.ask({ stakes: asked, rules });
    if (otherRules) other.ask({ stakes: asked, rules: otherRules });
    else other.forget();
  });
}

function writeAddress() {
  if (stakes.value) setAddress(`?${queryFor(stakes.value, terms.value.other)}${location.hash}`);
}

export function followTerms(): void {
  effect(askAgain);
  writeAddress();
  // Browsers ignore a page that changes its address too often, as a dragged control would.
  effect(() => {
    void [stakes.value, rulesInForce.value];
    const timer = setTimeout(writeAddress, PACE_MS);
    return () => clearTimeout(timer);
  });
}

/** An evening's money would not last a counter an hour, so it is not carried over. */
export function turnTo(question: Question): void {
  batch(() => {
    own.forget();
    other.forget();
    change({ question, texts: { ...terms.value.texts, tripBankroll: undefined } });
  });
}

/** Why our table cannot deal such bets from such a bank, or null. */
export function obstacleTo(bets: number[], bank: number): string | null {
  if (!bets.every((bet) => fitsIn(BET_OR_NONE, bet)))
    return `At our table, each bet must be ${rangeInWords(BET)}.`;
  return fitsIn(BANK, bank) ? null : `At our table, the bank must be ${rangeInWords(BANK)}.`;
}

async function agreesToReplace({ from, bets }: Ramp) {
  const saved = savedRamp.value;
  const isSame = saved?.format === 2 && saved.from === from && `${saved.bets}` === `${bets}`;
  const replaced = [
    ...(savedRules.value && !areSame(ownRules.value, rulesInForce.value) ? ["your rules"] : []),
    ...(saved && !isSame ? ["the bets that you saved for the table"] : []),
  ];
  const question = `This plan will take the place of ${allOf(replaced)}.`;
  return !replaced.length || askFirst(question, { yes: "Use this plan", no: "Keep what I have" });
}

export async function practise(asked: Stakes, ramp: Ramp, bank: number): Promise<void> {
  if (!(await agreesToReplace(ramp))) return;
  batch(() => {
    saveRules(rulesInForce.value);
    savedBank.set(`${bank}`);
    savedStake.set(`${asked.unit}`);
    savedStandard.set("count");
    savedRamp.set({ format: 2, ...ramp, plan: queryFor(asked, null) });
  });
  writeAddress();
  // By a link, so that the table asks before it gives up a game in play.
  location.assign(linkTo(addressOf("casino.html", { bank, bet: asked.unit })));
}
