// Lays a casino round on the felt: the dealer's cards, and up to four hands.

import { handValue, totalName } from "../lib/deck.js";
import { byId, element } from "../lib/dom.js";
import { capital, number } from "../lib/words.js";
import { pause } from "../table/motion.js";
import { preload, Row } from "../table/row.js";
import { payoutOf } from "./rules.js";
import { handResult } from "./words.js";

const dealer = new Row(byId("dealer-cards"));
let seats = [];

function newSeat() {
  const [cards, words] = [element("div", { class: "hand" }), element("p")];
  return {
    box: element("div", { class: "seat", role: "group" }, cards, words),
    row: new Row(cards),
    words,
  };
}

function placeSeats() {
  const all = byId("seats");
  all.dataset.hands = seats.length;
  all.style.setProperty("--hands", seats.length);
  for (const [at, { box }] of seats.entries()) {
    box.style.setProperty("--seat", at);
    box.setAttribute("aria-label", seats.length > 1 ? `Hand ${at + 1}` : "Your hand");
    if (all.children[at] !== box) all.insertBefore(box, all.children[at]);
  }
}

export function clearFelt() {
  dealer.clear();
  byId("dealer-total").textContent = "–";
  byId("seats").replaceChildren();
  seats = [newSeat()];
  placeSeats();
}

/** A split's second card moves to a new seat beside it. */
async function splitSeat(at) {
  const pair = seats[at].row.cards;
  seats.splice(at + 1, 0, newSeat());
  seats[at].row.clear();
  placeSeats();
  for (const half of [0, 1]) await seats[at + half].row.lay(0, pair[half], false);
}

function label(seat, below) {
  seat.words.textContent = `${capital(totalName(seat.row.cards))}\n${below}`;
}

async function layHand(at, { cards, bet }, upTo, moving) {
  if (!seats[at].row.leadsTo(cards)) seats[at].row.clear();
  for (const [place, card] of cards.slice(0, upTo).entries()) {
    await seats[at].row.lay(place, card, moving);
    label(seats[at], `Bet ${number(bet)}`);
  }
}

async function layDealer(place, card, moving) {
  await dealer.lay(place, card, moving);
  const bust = handValue(dealer.cards).total > 21 ? ", bust" : "";
  byId("dealer-total").textContent = capital(totalName(dealer.cards)) + bust;
}

function markActive(active) {
  for (const [at, { box }] of seats.entries()) box.ariaCurrent = at === active ? "true" : null;
}

/** With `moving`, the felt must show an earlier moment of the same round, or be clear. */
export async function layRound(state, moving) {
  const { hands, rules } = state;
  if (moving) await preload(state.dealt);
  else clearFelt();
  if (!dealer.cards.length) {
    seats.push(...hands.slice(1).map(newSeat));
    placeSeats();
    for (const place of [0, 1]) {
      await layHand(0, hands[0], place + 1, moving);
      await layDealer(place, place ? null : state.dealer.cards[0], moving);
    }
  }
  while (seats.length < hands.length) {
    const split = seats.findIndex(({ box }) => box.ariaCurrent);
    if (seats.length + 1 < hands.length || seats[split]?.row.cards.length !== 2)
      return layRound(state, false);
    await splitSeat(split);
  }
  for (const [at, hand] of hands.entries()) await layHand(at, hand, Infinity, moving);
  markActive(state.activeHand);
  for (const [place, card] of state.dealer.cards.entries()) {
    if (moving && place >= dealer.cards.length) await pause(380);
    await layDealer(place, card, moving);
  }
  for (const [at, hand] of hands.entries()) {
    if (hand.outcome) label(seats[at], handResult(hand, rules));
    seats[at].box.toggleAttribute("data-won", payoutOf(hand, rules) > 0);
  }
}
