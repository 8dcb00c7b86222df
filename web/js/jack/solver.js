// The coach's values worked out again by plain recursion, so that a review can be checked.

import { points } from "../lib/deck.js";

const FULL_DECK = [0, 4, 4, 4, 4, 4, 4, 4, 4, 4, 16]; // by value, with an ace as 1
const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const best = (hard, ace) => (ace && hard <= 11 ? hard + 10 : hard);

function solve(hand, up) {
  const left = [...FULL_DECK];
  for (const value of [...hand, up]) left[value] -= 1;
  let [size, drawn] = [51 - hand.length, 0];
  const [finishes, choices] = [new Map(), new Map()];

  /** Calls `visit(value, chance)` for each next card, with that card out of the deck. */
  function eachDraw(visit) {
    for (const value of VALUES) {
      if (!left[value]) continue;
      const [chance, mark] = [left[value] / size, 6 ** value];
      [left[value], size, drawn] = [left[value] - 1, size - 1, drawn + mark];
      visit(value, chance);
      [left[value], size, drawn] = [left[value] + 1, size + 1, drawn - mark];
    }
  }

  /** The dealer's chances of 18, 19, 20, 21 and bust. */
  function dealer(hard, ace) {
    const key = drawn * 64 + hard * 2 + ace;
    if (!finishes.has(key)) {
      const chances = [0, 0, 0, 0, 0];
      eachDraw((value, chance) => {
        const total = best(hard + value, ace || value === 1);
        if (total >= 18) chances[Math.min(total, 22) - 18] += chance;
        else
          dealer(hard + value, ace || value === 1).forEach((p, at) => (chances[at] += chance * p));
      });
      finishes.set(key, chances);
    }
    return finishes.get(key);
  }

  function player(hard, ace) {
    if (!choices.has(drawn)) {
      const against = (at) => (at === 4 ? 1 : Math.sign(best(hard, ace) - 18 - at));
      const stand = dealer(up, up === 1).reduce((sum, p, at) => sum + p * against(at), 0);
      let hit = 0;
      eachDraw((value, chance) => {
        const after = hard + value > 21 ? { bust: -1 } : player(hard + value, ace || value === 1);
        hit += chance * Math.max(...Object.values(after));
      });
      choices.set(drawn, { stand, hit });
    }
    return choices.get(drawn);
  }

  return player(
    hand.reduce((sum, value) => sum + value),
    hand.includes(1),
  );
}

const solved = new Map();

/** The expected values of `stand` and of `hit`. */
export function valuesOf(cards, upCard) {
  const [hand, up] = [cards.map(points).sort(), points(upCard)];
  const position = `${hand}/${up}`;
  if (!solved.has(position)) solved.set(position, solve(hand, up));
  return solved.get(position);
}
