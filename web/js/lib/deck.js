// What the pages know about cards: enough to name them, and to recheck the dealer.

const RANKS = "A23456789TJQK";
const RANK_NAMES = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

export const DECK = [..."SHDC"].flatMap((suit) => [...RANKS].map((face) => face + suit));

export const rank = (card) => RANKS.indexOf(card[0]) + 1;
/** A card's Blackjack value, with an ace as 1. */
export const points = (card) => Math.min(rank(card), 10);
export const rankName = (card) => RANK_NAMES[card[0]] ?? card[0];
export const cardName = (card) =>
  card ? `${rankName(card)} of ${SUIT_NAMES[card[1]]}` : "Face-down card";
export const cardImage = (card) => `cards/${DECK.includes(card) ? card : "back"}.svg`;

/** "a 7", "an 8", "a jack". */
export const aRank = (card) =>
  `${"A8".includes(card[0]) ? "an" : "a"} ${rankName(card).toLowerCase()}`;

/** Cards or ranks as people type them, in the form that the API gives back. */
export const typedCards = (text) =>
  text
    .toUpperCase()
    .replaceAll("10", "T")
    .match(/[^\s,"'[\]]+/g) ?? [];

/** Why so many decks could not supply these typed cards, or null if it could. */
export function deckProblem(cards, decks = 1) {
  const unknown = cards.find((card) => !DECK.includes(card));
  if (unknown)
    return `'${unknown.slice(0, 20)}' is not a card. Write a rank, then S, H, D or C, as in 9S.`;
  const repeated = cards.find((card) => cards.filter((other) => other === card).length > decks);
  if (!repeated) return null;
  return decks === 1
    ? `${repeated} appears twice, but the deck holds each card once.`
    : `${repeated} appears more than ${decks} times, but the shoe has only ${decks} decks.`;
}

/** The Blackjack value of the cards that are face up. */
export function handValue(cards) {
  const values = cards.filter(Boolean).map(points);
  const hard = values.reduce((sum, value) => sum + value, 0);
  const soft = values.includes(1) && hard <= 11;
  return { total: soft ? hard + 10 : hard, soft };
}

export function totalName(cards) {
  const { total, soft } = handValue(cards);
  return soft ? `soft ${total}` : `${total}`;
}
