// Tables in the tabs of one browser, each doing what table.py tells it to.

import { Refusal } from "../../web/src/api/client.ts";
import { BadAnswer } from "../../web/src/proof/client.ts";
import { responseFor, sendToPython } from "./bridge.js";
import { Browser, seedChance } from "./browser.js";

seedChance(0);
let onNextAnswer = null;

async function fetch(url, options) {
  const result = await sendToPython(url, options);
  await onNextAnswer?.();
  return responseFor(result);
}

const browser = new Browser(fetch);
const tabs = [];

/** `texts` is the whole of a localStorage. */
export function fillStorage(texts) {
  seedChance(1); // a sample made here has used up the idempotency keys that seed 0 gives
  browser.texts = new Map(Object.entries(texts));
}

export async function open(game) {
  const load = browser.newTab(game);
  tabs.push({ load, client: await load() });
  return tabs.length - 1;
}

export async function reload(tab) {
  tabs[tab].client = await tabs[tab].load();
}

/** Calls one of the client's methods, and then does what a table does after each action. */
export async function act(tab, method, ...args) {
  const { client } = tabs[tab];
  try {
    await client[method](...args);
  } catch (error) {
    if (!(error instanceof BadAnswer || error instanceof Refusal)) throw error;
    await client.refresh();
  }
  await client.judge.checkAbandoned(client.state.fairness.deal);
}

/** The tab reloads as soon as its request has gone, and so never has the answer. */
export async function actAndReload(tab, method, ...args) {
  await new Promise((hasGone) => {
    onNextAnswer = () => {
      onNextAnswer = null;
      hasGone();
      return new Promise(() => {});
    };
    tabs[tab].client[method](...args);
  });
  await reload(tab);
}

/** Plays the round out with the last legal move each time, so as to split and double often. */
export async function finishRound(tab) {
  const { client } = tabs[tab];
  while (client.state.change === null)
    await act(
      tab,
      "move",
      client.state.possibleMoves.findLast((move) => move !== "surrender"),
    );
}

export const askedAndDone = (tab) => tabs[tab].client.takeSwap();

export function look(tab) {
  const { judge, state } = tabs[tab].client;
  return { state, verdict: judge.verdict(state) };
}
