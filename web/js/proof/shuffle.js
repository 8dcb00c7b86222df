// The provable shuffle, as docs/fairness.md gives it.

import { hex } from "../lib/api.js";
import { DECK } from "../lib/deck.js";

export const isHex32 = (text) => typeof text === "string" && /^[0-9a-f]{64}$/.test(text);

const bytesOf = (seed) => Uint8Array.from(seed.match(/../g), (pair) => parseInt(pair, 16));

export const commitmentTo = async (serverSeed) =>
  hex(await crypto.subtle.digest("SHA-256", bytesOf(serverSeed)));

/** Gives a function from a name to the HMAC, in hex, of the client seed, a colon and that name. */
export async function signerOf(serverSeed, clientSeed) {
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytesOf(serverSeed), hmac, false, ["sign"]);
  return async (name) =>
    hex(await crypto.subtle.sign("HMAC", key, new TextEncoder().encode(`${clientSeed}:${name}`)));
}

export async function shuffledDeck(sign, stacked) {
  const place = async (card) => (await sign(card)) + card;
  const placed = await Promise.all(DECK.filter((card) => !stacked.includes(card)).map(place));
  return [...stacked, ...placed.sort().map((entry) => entry.slice(-2))];
}
