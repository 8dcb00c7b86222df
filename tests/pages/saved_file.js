// The saved file and the kept sessions, in a tab whose requests go to the real handlers.

import { newTab, Storage } from "../web/browser.ts";
import { responseFor, sendToPython } from "./bridge.js";
import "./browser.js"; // so that retries do not wait

// Only the first load of this file makes the store, so each later one must find the same storage.
if (!("refusedKey" in globalThis)) {
  class Choosy extends Storage {
    setItem(key, text) {
      if (key === globalThis.refusedKey) throw new DOMException("Full", "QuotaExceededError");
      super.setItem(key, text);
    }
  }
  newTab({ storage: new Choosy() });
  globalThis.refusedKey = null;
}
globalThis.fetch = async (address, options) => responseFor(await sendToPython(address, options));

const module = (name) => import(`../../web/src/player/${name}.ts`);
const { everyValue, forgetAll } = await module("store");
const { loadProgress } = await module("saved-file");

export const { progressToSave } = await module("saved-file");
export const { deleteEverything } = await module("deleting");
export const { otherSessions, switchTo } = await module("session");

/** Leaves no room for this value. */
export const refuse = (key) => (globalThis.refusedKey = `deucejack.${key}`);

/** Becomes another browser, which keeps these values. */
export function arrive(values) {
  globalThis.refusedKey = null;
  forgetAll();
  for (const [key, value] of Object.entries(values)) everyValue.get(key).set(value);
}

export const stored = () =>
  Object.fromEntries(
    Object.entries(localStorage).map(([key, text]) => [
      key.replace("deucejack.", ""),
      JSON.parse(text),
    ]),
  );

/** The player gives the same answer to every question. */
export async function load(text, prefersTheFile) {
  const questions = [];
  async function ask(question) {
    questions.push(question);
    return prefersTheFile;
  }
  return { ...(await loadProgress(text, ask)), questions };
}
