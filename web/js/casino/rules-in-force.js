// Which rules a page goes by. A link's hold for this visit, and only a deliberate choice is saved.

import { termsInLink } from "../lib/link-terms.js";
import { memorise, memoriseHere, recall, recallHere, setAddress } from "../lib/memory.js";
import { FIELDS } from "./fields.js";

const KEPT_AS = "casino.rules";
const PAGES_WITH_RULES = ["casino.html", "count.html", "drill.html", "learn.html", "strategy.html"];
export const RULE_NAMES = [
  "decks",
  "blackjackPays",
  "hitSoft17",
  "doubleAfterSplit",
  "surrender",
  "dealerPeeks",
  "doubleOn",
  "resplitAces",
  "maxHands",
  "penetration",
];

const forEachRule = (valueOf) =>
  Object.fromEntries(RULE_NAMES.map((name) => [name, valueOf(name)]));

/** Any rule that is missing, or that this release does not offer, is the usual one. */
export const completed = (rules) =>
  forEachRule((name) => {
    const { choices = [true, false], default: usual } = FIELDS.start[name];
    return choices.includes(rules?.[name]) ? rules[name] : usual;
  });

function rulesInLink() {
  // The Strategy page writes the player's own rules into its address, and that is no link.
  if (recallHere("ownRules")) return null;
  const terms = termsInLink(forEachRule((name) => FIELDS.start[name]));
  return Object.keys(terms).length ? completed(terms) : null;
}

const listeners = [];
let visiting = rulesInLink();

export const ownRules = () => completed(recall(KEPT_AS));
export const rulesInForce = () => visiting ?? ownRules();
export const isVisiting = () => visiting !== null;
export const areSame = (one, other) => RULE_NAMES.every((name) => one[name] === other[name]);
export const onRulesChange = (listener) => listeners.push(listener);

function withVisitingRules(address) {
  const url = new URL(address, location.href);
  for (const name of RULE_NAMES) {
    if (visiting) url.searchParams.set(name, visiting[name]);
    else url.searchParams.delete(name);
  }
  return url.search + url.hash;
}

/** Links to the other pages take a visit's rules along. */
function carryInLinks() {
  for (const page of PAGES_WITH_RULES) {
    for (const link of document.querySelectorAll(`:is(nav, .sheet, .counting) a[href^="${page}"]`))
      link.href = page + withVisitingRules(link.href);
  }
  memoriseHere("ownRules", !visiting);
}

/** Goes by these rules until the player leaves. Null goes back to the player's own. */
export function visit(rules) {
  visiting = rules;
  setAddress(location.pathname + withVisitingRules(location.href));
  carryInLinks();
  for (const listener of listeners) listener();
}

export function saveRules(rules) {
  memorise(KEPT_AS, rules);
  visit(null);
}

let lastSeen = ownRules();
onRulesChange(() => (lastSeen = ownRules()));
function followOtherPages() {
  if (!visiting && !areSame(lastSeen, ownRules())) visit(null);
}
addEventListener("storage", followOtherPages);
addEventListener("pageshow", followOtherPages); // after Back
carryInLinks();
