// One round of casino Blackjack, by the rule book.

import type { Card, Schemas, ShownCard } from "../api/types";
import { sum } from "../text/words";
import { cardAt, handValue, points } from "./cards";
import type { Rules } from "./rules";

export type Move = Schemas["CasinoChoice"]["move"];
type Hand = Pick<Schemas["CasinoHand"], "cards" | "bet" | "outcome">;

/** A hand to play. Its cards may be ranks with no suit. */
export interface Position {
  cards: Card[];
  upCard: Card;
  legal: Move[];
}

export const FACE_DOWN = 3; // the place of the dealer's second card, even with no peek

const totalOf = (cards: ShownCard[]) => handValue(cards).total;
const isBlackjack = (cards: ShownCard[]) => cards.length === 2 && totalOf(cards) === 21;
const isAce = (card: Card) => points(card) === 1;

function mayDoubleOn(cards: Card[], { doubleOn }: Rules): boolean {
  if (doubleOn === "any") return true;
  const { total, soft } = handValue(cards);
  return !soft && total >= (doubleOn === "9-11" ? 9 : 10) && total <= 11;
}

export function payoutOf({ outcome, bet }: Hand, { blackjackPays }: Rules): number {
  if (outcome === "blackjack") return blackjackPays === "3:2" ? (bet * 3) / 2 : (bet * 6) / 5;
  if (outcome === "win") return bet;
  if (outcome === "lose") return -bet;
  if (outcome === "surrender") return -bet / 2;
  return 0;
}

export class Round {
  choices: { move: Move; legal: Move[]; cards: Card[]; seen: ShownCard[] }[] = [];
  /** None once the round has ended. */
  legal: Move[] = [];
  /** What the round won or lost, once it has ended. */
  change: number | null = null;
  activeHand = 0;
  insurance = 0;
  upCard: Card;
  dealt: ShownCard[];
  dealer: ShownCard[];
  hands: Hand[];
  #hasSurrendered = false;
  #deck;
  #terms;

  /** The deck's face-down card may be null, and is then no blackjack. */
  constructor(
    deck: ShownCard[],
    terms: { rules: Rules; bank: number; bet: number },
    moves: Move[],
  ) {
    this.#deck = deck;
    this.#terms = terms;
    this.upCard = cardAt(deck, 1);
    this.dealt = deck.slice(0, 4);
    this.dealer = [this.upCard, deck[FACE_DOWN]];
    this.hands = [{ cards: [cardAt(deck, 0), cardAt(deck, 2)], bet: terms.bet, outcome: null }];
    if (terms.bet === 0) this.#watch();
    else if (isAce(this.upCard)) this.#offerInsurance();
    else this.#playOn();
    for (const move of moves) this.#make(move);
  }

  get #hand() {
    return this.hands[this.activeHand];
  }

  get #isSplit() {
    return this.hands.length > 1;
  }

  get #spareChips() {
    return this.#terms.bank - this.insurance - sum(this.hands.map((hand) => hand.bet));
  }

  #draw() {
    const card = cardAt(this.#deck, this.dealt.length);
    this.dealt.push(card);
    return card;
  }

  get #endsAtPeek() {
    return this.#terms.rules.dealerPeeks && isBlackjack(this.dealer);
  }

  /** In a round that is sat out, the seat's hand draws to 17 by itself. */
  #watch() {
    const { cards } = this.#hand;
    while (totalOf(cards) < 17 && !this.#endsAtPeek) cards.push(this.#draw());
    this.activeHand += 1;
    this.#playOn();
  }

  #offerInsurance() {
    this.legal = this.#spareChips >= this.#terms.bet / 2 ? ["insure", "decline"] : ["decline"];
  }

  #make(move: Move) {
    const { legal } = this;
    if (!legal.includes(move)) throw new RangeError("An illegal move.");
    const hand = this.#hand;
    if (legal.length > 1)
      this.choices.push({ move, legal, cards: [...hand.cards], seen: [...this.dealt] });
    switch (move) {
      case "insure":
        this.insurance = hand.bet / 2;
        break;
      case "hit":
        hand.cards.push(this.#draw());
        break;
      case "stand":
        this.activeHand += 1;
        break;
      case "double":
        hand.bet *= 2;
        hand.cards.push(this.#draw());
        this.activeHand += 1;
        break;
      case "split":
        this.hands.splice(this.activeHand + 1, 0, { ...hand, cards: hand.cards.splice(1) });
        break;
      case "surrender":
        this.#hasSurrendered = true;
        this.activeHand += 1;
        break;
    }
    this.#playOn();
  }

  /** Deals on to the next choice, or else to the end of the round. */
  #playOn() {
    while (this.activeHand < this.hands.length && !this.#endsAtPeek) {
      const { cards } = this.#hand;
      if (cards.length === 1) cards.push(this.#draw());
      this.legal = this.#movesFor(cards);
      if (this.legal.length) return;
      this.activeHand += 1;
    }
    this.legal = [];
    this.#playDealer();
    this.#payOut();
  }

  #movesFor(cards: Card[]): Move[] {
    const { rules, bet } = this.#terms;
    if (totalOf(cards) >= 21) return [];
    const moves: Move[] = ["hit", "stand"];
    if (cards.length > 2) return moves;
    const canAfford = this.#spareChips >= bet;
    const isPair = points(cards[0]) === points(cards[1]);
    const maySplit = canAfford && isPair && this.hands.length < rules.maxHands;
    if (this.#isSplit && isAce(cards[0]))
      return maySplit && rules.resplitAces ? ["stand", "split"] : [];
    const mayDouble = mayDoubleOn(cards, rules) && (!this.#isSplit || rules.doubleAfterSplit);
    const maySurrender = rules.surrender && (rules.dealerPeeks || !isAce(this.upCard));
    if (canAfford && mayDouble) moves.push("double");
    if (maySplit) moves.push("split");
    if (maySurrender && !this.#isSplit) moves.push("surrender");
    return moves;
  }

  #playerHasBlackjack() {
    return !this.#isSplit && isBlackjack(this.hands[0].cards);
  }

  #dealerMustDraw() {
    const { total, soft } = handValue(this.dealer);
    return total < 17 || (total === 17 && soft && this.#terms.rules.hitSoft17);
  }

  #playDealer() {
    const areAllBust = this.hands.every(({ cards }) => totalOf(cards) > 21);
    if (areAllBust || this.#hasSurrendered || this.#playerHasBlackjack()) return;
    while (this.#dealerMustDraw()) this.dealer.push(this.#draw());
  }

  #outcomeOf({ cards }: Hand): Hand["outcome"] {
    if (this.#hasSurrendered) return "surrender";
    if (isBlackjack(this.dealer)) return this.#playerHasBlackjack() ? "draw" : "lose";
    if (this.#playerHasBlackjack()) return "blackjack";
    const total = totalOf(cards);
    const toBeat = totalOf(this.dealer);
    if (total > 21) return "lose";
    if (toBeat > 21 || total > toBeat) return "win";
    return total === toBeat ? "draw" : "lose";
  }

  #payOut() {
    for (const hand of this.hands) hand.outcome = this.#outcomeOf(hand);
    const fromInsurance = isBlackjack(this.dealer) ? 2 * this.insurance : -this.insurance;
    this.change = fromInsurance + sum(this.hands.map((hand) => payoutOf(hand, this.#terms.rules)));
  }
}

/** For a player with chips to spare, who has declined any insurance. */
export function firstMovesOf(rules: Rules, [first, second]: Card[], upCard: Card): Move[] {
  if (isBlackjack([first, second])) return [];
  const terms = { rules, bank: 100, bet: 10 };
  return new Round([first, upCard, second, null], terms, isAce(upCard) ? ["decline"] : []).legal;
}
