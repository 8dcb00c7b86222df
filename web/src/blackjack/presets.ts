// Games that are typical of a place. None is a claim about any one casino.

import { PLACES } from "../generated/casino";
import { areSame, completed, type Rules } from "./rules";

export const PRESETS = PLACES.map((place) => ({ ...place, rules: completed(place.rules) }));

export const presetOf = (rules: Rules) => PRESETS.find((preset) => areSame(preset.rules, rules));
