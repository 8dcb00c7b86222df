// Blackjack's rules as the page rechecks them. proof/checks.js says what each part is for.

import { deckProblem, handValue } from "../lib/deck.js";
import { valuesOf } from "./solver.js";

function winnerOf(user, computer) {
  if (user > 21) return "computer";
  if (computer > 21 || user > computer) return "user";
  return user === computer ? "draw" : "computer";
}

const near = (value) => (found) => typeof found === "number" && Math.abs(found - value) < 1e-6;

function reviewOf(move, hand, upCard) {
  const values = valuesOf(hand, upCard);
  const most = Math.max(values.hit, values.stand);
  const best = (found) => near(most)(values[found]);
  return { move, best, bestEv: near(most), evLost: near(most - values[move]) };
}

const handOf = (cards) => ({ cards, ...handValue(cards) });

function replay(deck, _terms, moves) {
  const [user, computer, rest] = [[deck[0], deck[2]], [deck[1], deck[3]], deck.slice(4)];
  const isBust = () => handValue(user).total > 21;
  const choices = [];
  let [legal, winner] = [["hit", "stand"], "none"];
  const draw = (hand) => {
    if (!rest[0]) throw new RangeError("A card is missing.");
    hand.push(rest.shift());
  };
  for (const move of moves) {
    if (!legal.includes(move)) throw new RangeError("An illegal move.");
    if (legal.length > 1) choices.push([move, [...user], computer[0]]);
    if (move === "hit") {
      draw(user);
      legal = isBust() ? ["stand"] : legal;
    } else if (move === "stand") {
      while (handValue(computer).total < 18) draw(computer);
      legal = ["won"];
    } else {
      winner = winnerOf(handValue(user).total, handValue(computer).total);
      legal = [];
    }
  }
  const stood = moves.includes("stand");
  return {
    whoseTurn: stood ? "computer" : "user",
    winner,
    user: handOf(user),
    computer: handOf(stood ? computer : [computer[0], null]),
    moves: moves.filter(blackjack.isChoice),
    possibleMoves: stood ? [] : legal,
    review: stood ? choices.map((choice) => reviewOf(...choice)) : undefined,
  };
}

export const blackjack = {
  name: "jack",
  stackedPerDeal: 52,
  stackProblem: (cards) => deckProblem(cards),
  hasEnded: (state) => state.whoseTurn === "computer",
  // Asking who won changes the state, so the page counts it as a move.
  movesIn: ({ moves, winner }) => (winner === "none" ? moves : [...moves, "won"]),
  isChoice: (move) => move !== "won",
  cardsIn: ({ user: { cards: mine }, computer: { cards: theirs } }) =>
    [mine[0], theirs[0], mine[1], theirs[1]].concat(mine.slice(2), theirs.slice(2)),
  termsIn: ({ practice }) => ({ practice }),
  startingTerms: ({ cards }) => ({ practice: cards.length > 0 }),
  opensGame: () => true,
  replay,
  requestFor: (move) =>
    move === "won"
      ? { route: "won", stateFrom: (before, winner) => ({ ...before, winner }) }
      : { route: `move/${move}` },
};
