// Links between the pages, which take along what the next page would not otherwise know.

import type { AnchorHTMLAttributes } from "preact";
import { queryOf } from "../api/client";
import { RULE_NAMES } from "../blackjack/rules";
import { rulesToCarry } from "../player/rules-in-force";
import { remembersVisits, sessionFragment } from "../player/session";
import { query } from "../player/tab";

const PAGES_WITH_RULES = [
  "card.html",
  "casino.html",
  "count.html",
  "drill.html",
  "learn.html",
  "plan.html",
  "ready.html",
  "strategy.html",
];

export const addressOf = (page: string, terms: object = {}): string =>
  Object.keys(terms).length ? `${page}?${queryOf(terms)}` : page;

/** An address such as "drill.html?thumb=nines#map", with the rules unless it has its own. */
function withRules(address: string) {
  const [, page, search = "", anchor = ""] = address.match(/^([^?#]*)(?:\?([^#]*))?(#.*)?$/) ?? [];
  const terms = Object.fromEntries(new URLSearchParams(search));
  if (!PAGES_WITH_RULES.includes(page) || RULE_NAMES.some((name) => name in terms)) return address;
  return addressOf(page, { ...terms, ...rulesToCarry() }) + anchor;
}

/** The address of another page, in a form that keeps the player's rules and session. */
export function linkTo(address: string): string {
  const [page, anchor] = withRules(address).split("#");
  const keepsAnchor = anchor && (remembersVisits || !sessionFragment());
  return keepsAnchor ? `${page}#${anchor}` : page + sessionFragment();
}

type LinkProps = AnchorHTMLAttributes<HTMLAnchorElement> & {
  to: string;
  /** Its address may be copied and passed on, so the session goes along only when it is followed. */
  isShareable?: boolean;
};

export function Link({ to, isShareable, ...rest }: LinkProps) {
  function follow(event: MouseEvent) {
    if (!isShareable || rest.target || !sessionFragment()) return;
    event.preventDefault();
    location.assign(linkTo(to));
  }
  return (
    <a onClick={follow} {...(rest as object)} href={isShareable ? withRules(to) : linkTo(to)} />
  );
}

/** For a page that the day's study may have sent the player to. */
export const BackToToday = () =>
  query().has("today") && (
    <Link class="button" to="today.html">
      Go on with today’s study
    </Link>
  );
