// What the pages know about cards: enough to name them, and to recheck the dealer.

import type { Card, ShownCard } from "../api/types";
import { sum } from "../text/words";

const RANKS = "A23456789TJQK";
const RANK_NAMES: Record<string, string> = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
const SUIT_NAMES: Record<string, string> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

export const DECK = [..."SHDC"].flatMap((suit) => [...RANKS].map((face) => face + suit));

export const rank = (card: Card) => RANKS.indexOf(card[0]) + 1;
/** Its Blackjack value, with an ace as 1. */
export const points = (card: Card): number => Math.min(rank(card), 10);
/** Its rank, with every ten-valued card as T. */
export const valueName = (card: Card): string => RANKS[points(card) - 1];
export const rankName = (card: Card) => RANK_NAMES[card[0]] ?? card[0];
export const cardName = (card: ShownCard) =>
  card ? `${rankName(card)} of ${SUIT_NAMES[card[1]]}` : "Face-down card";
/** "a 7", "an 8", "a jack". */
export const aRank = (card: Card): string =>
  `${"A8".includes(card[0]) ? "an" : "a"} ${rankName(card).toLowerCase()}`;

const SPELLED = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING".split(" ");
const CARD = /(10|[2-9ATJQK])[SHDC]?/g;

/** Typed cards or ranks in the API's form. A word that is neither is left as it is. */
export function typedCards(typed: string): string[] {
  const text = typed
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .toUpperCase()
    .replace(/[\s,;"'‘-”[\]()\p{VS}]+/gu, " ")
    .trim();
  const words = (/^[♠-♧]/.test(text) ? text.replace(/([♠-♧]) ?(\w+)/g, "$2$1") : text)
    .replace(/[A-Z]+/g, (word) => RANKS[SPELLED.indexOf(word)] ?? word)
    .replace(/ ?([♠-♧])/g, (_, suit) => "SHDC"[suit.charCodeAt(0) % 4])
    .replace(/ OF (SPADES|HEARTS|DIAMONDS|CLUBS)\b/g, (_, suit) => suit[0])
    .replace(/\b( AND | ?[-+&/−‐-—] ?)\b/g, " ");
  return (words.match(/\S+/g) ?? []).flatMap((word) =>
    word.replace(CARD, "") ? word : (word.replaceAll("10", "T").match(CARD) ?? []),
  );
}

/** Why so many decks could not supply these typed cards, or null if it could. */
export function deckProblem(cards: string[], decks = 1): string | null {
  const unknown = cards.find((card) => !DECK.includes(card));
  if (unknown)
    return `'${unknown.slice(0, 20)}' is not a card. Write a rank, then S, H, D or C, as in 9S.`;
  const repeated = cards.find((card) => cards.filter((other) => other === card).length > decks);
  if (!repeated) return null;
  return decks === 1
    ? `${repeated} appears twice, but the deck holds each card once.`
    : `${repeated} appears more than ${decks} times, but the shoe has only ${decks} decks.`;
}

/** A card that has to be face up. */
export function cardAt(deck: ShownCard[], place: number): Card {
  const card = deck[place];
  if (!card) throw new RangeError("A card is missing.");
  return card;
}

/** One ace is 11 where that does not bust. */
export const bestTotal = (hard: number, hasAce: boolean): number =>
  hasAce && hard <= 11 ? hard + 10 : hard;

/** The Blackjack value of the cards that are face up. */
export function handValue(cards: ShownCard[]) {
  const values = cards.map((card) => (card ? points(card) : 0));
  const hard = sum(values);
  const total = bestTotal(hard, values.includes(1));
  return { total, soft: total > hard };
}

/** How many aces, twos and so on up to ten-valued cards a full shoe holds besides these. */
export function unseenBesides(cards: Card[], decks: number): number[] {
  const unseen = [...Array(9).fill(4 * decks), 16 * decks];
  for (const card of cards) unseen[points(card) - 1] -= 1;
  return unseen;
}

/** For an unsplit hand in a casino. */
export const handName = (cards: ShownCard[]): string =>
  cards.length === 2 && handValue(cards).total === 21 ? "blackjack" : totalName(cards);

export function totalName(cards: ShownCard[]) {
  const { total, soft } = handValue(cards);
  return soft ? `soft ${total}` : `${total}`;
}
