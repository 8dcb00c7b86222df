// Blackjack hands as people type them: "A7", "8 8", "10, 6", "16", "soft 18", "pair of 8s".

export class Unreadable extends Error {}

const CARD = /(10|[2-9ATJQK])([SHDC]?)/g;
const WORDS = { ACE: "A", KING: "K", QUEEN: "Q", JACK: "J", TEN: "T" };
const HARD = { 4: "22", 5: "32", 6: "42", 7: "43", 8: "53", 9: "54", 10: "64", 11: "74", 12: "93" };

const tidied = (text) =>
  text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/\b(ACE|KING|QUEEN|JACK|TEN)(?=S?\b)/g, (word) => WORDS[word])
    .replace(/\bAND\b|\uFE0F|[\s,;+&/"'[\]()♠♥♦♣-]+/g, " ")
    .trim();

/** Ranks or cards, with or without anything between them. */
export function typedRanks(text) {
  return (tidied(text).match(/\S+/g) ?? []).flatMap((word) => {
    if (word.replace(CARD, ""))
      throw new Unreadable(`“${word.slice(0, 20)}” is not a card. Use A, 2 to 10, J, Q or K.`);
    return word.match(CARD).map((card) => card.replace("10", "T"));
  });
}

function cardsMaking(total, soft) {
  const [least, kind] = soft ? [12, "A soft"] : [4, "A"];
  if (total < least || total > 21) throw new Unreadable(`${kind} total runs from ${least} to 21.`);
  const rest = (points) => "A23456789T"[points - 1];
  if (soft) return ["A", rest(total - 11)];
  return total === 21 ? [..."T92"] : [...(HARD[total] ?? `T${rest(total - 10)}`)];
}

/** The cards, and whether they only stand for a total. A bare number above 21 is read as cards. */
export function typedHand(text) {
  const typed = tidied(text);
  const [, kind, total] = typed.match(/^(HARD|SOFT|H|S)? *(\d{1,2})$/) ?? [];
  if (kind || total <= 21)
    return { cards: cardsMaking(Number(total), kind?.startsWith("S")), isTotal: true };
  const [, pair] = typed.match(/^(?:A )?PAIR(?: OF)? *(10|\w) ?S?$/) ?? [];
  const cards = typedRanks(pair ? `${pair} ${pair}` : typed);
  if (cards.length < 2) throw new Unreadable("Type two or more cards, such as A7, or a total.");
  return { cards, isTotal: false };
}

export function typedUpCard(text) {
  const cards = /^11?$/.test(text.trim()) ? ["A"] : typedRanks(text);
  if (cards.length !== 1) throw new Unreadable("Type the dealer’s one face-up card.");
  return cards[0];
}
