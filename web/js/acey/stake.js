// Acey Deucey's stake, which has a slider too.

import { byId } from "../lib/dom.js";
import { Stake } from "../table/stake.js";
import { TABLE_LIMIT } from "./rules.js";

const slider = byId("slider");

export const stake = new Stake({ min: 0, max: TABLE_LIMIT, keptAs: "acey.stake", betWith: "bet" });

const moveSlider = () => (slider.value = stake.typed ?? slider.value);

export function limitStake(maxBet) {
  slider.max = Math.max(1, maxBet);
  stake.limitTo(maxBet);
  moveSlider();
}

stake.input.addEventListener("input", moveSlider);
slider.addEventListener("input", () => stake.set(slider.valueAsNumber));
byId("most").addEventListener("click", () => stake.set(stake.max));
