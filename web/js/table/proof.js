// Rechecks a finished deal against what this browser knew before the cards were dealt.

import { hex } from "../lib/api.js";
import { DECK } from "../lib/deck.js";

const verdict = (kind, reason) => ({ kind, reason });

async function shuffledDeck(seed, clientSeed, stacked) {
  const key = await crypto.subtle.importKey("raw", seed, { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
  ]);
  const place = async (card) => {
    const message = new TextEncoder().encode(`${clientSeed}:${card}`);
    return hex(await crypto.subtle.sign("HMAC", key, message)) + card;
  };
  const placed = await Promise.all(DECK.filter((card) => !stacked.includes(card)).map(place));
  return [...stacked, ...placed.sort().map((entry) => entry.slice(-2))];
}

/**
 * `states` are all that the server showed of one deal, the finished one last. `pledge` is what
 * this browser held and sent, if it asked for the deal. `rules` knows the game.
 */
export async function judge(rules, states, pledge) {
  const { fairness, practice } = states.at(-1);
  if (!crypto.subtle)
    return verdict(
      "unchecked",
      "Browsers offer their cryptography only over HTTPS or on localhost.",
    );
  if (!/^[0-9a-f]{64}$/.test(fairness.serverSeed))
    return verdict("mismatch", "The server did not show its seed.");

  const seed = Uint8Array.from(fairness.serverSeed.match(/../g), (pair) => parseInt(pair, 16));
  const commitment = hex(await crypto.subtle.digest("SHA-256", seed));
  if (commitment !== fairness.commitment || commitment !== (pledge?.commitment ?? commitment)) {
    return verdict("mismatch", "The server’s seed is not the one that it committed to.");
  }
  if (pledge && pledge.clientSeed !== fairness.clientSeed) {
    return verdict("mismatch", "The server did not use the seed that this page sent.");
  }

  const stack = pledge?.stack ?? (practice ? null : []);
  if (!stack)
    return verdict("unchecked", "This is a practice game, and this page did not stack its cards.");
  const deck = await shuffledDeck(seed, fairness.clientSeed, stack.slice(0, rules.stackedPerDeal));
  const fault = rules.faultIn(states, deck);
  if (fault) return verdict("mismatch", fault);

  if (stack.length)
    return verdict(
      "practice",
      "The cards came as you stacked them, which proves nothing about shuffles.",
    );
  if (!pledge?.commitment) {
    return verdict(
      "unchecked",
      "The cards match the seeds, but this page did not hold the commitment before the deal.",
    );
  }
  return verdict(
    "proved",
    "The server committed to its seed before this page chose its own, and the two gave exactly these cards.",
  );
}
