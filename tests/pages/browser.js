// Stands in for a browser, around the pages' own API client, table client and judge.

import { aceyDeucey } from "../../web/src/proof/games/acey.ts";
import { casino } from "../../web/src/proof/games/casino.ts";
import { blackjack } from "../../web/src/proof/games/jack.ts";
import { Api } from "../../web/src/api/client.ts";
import { GameClient } from "../../web/src/proof/client.ts";

const RULES = { jack: blackjack, acey: aceyDeucey, casino };
const LONGEST_RETRY_MS = 4000;

// A retry does not wait. A request's time limit is longer, and is left alone.
const realTimeout = setTimeout;
globalThis.setTimeout = (work, ms) =>
  ms > LONGEST_RETRY_MS ? realTimeout(work, ms) : setImmediate(work);

/** Makes client seeds and keys repeatable. Gives the same source, for whole numbers below a limit. */
export function seedChance(seed) {
  let state = seed + 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  crypto.getRandomValues = (bytes) => bytes.map(() => below(256));
  return below;
}

/** The player presses Try again as soon as it is offered. */
const newWait = () => ({
  signal: new AbortController().signal,
  untilPlayerRetries: async () => {},
  end() {},
});

export class Browser {
  /** What its tabs share, by key. Like localStorage, it keeps only what JSON can. */
  texts = new Map();
  #tabs = 0;
  #fetch;

  constructor(fetch) {
    this.#fetch = fetch;
  }

  #kept(key) {
    const { texts } = this;
    return {
      get value() {
        return JSON.parse(texts.get(`deucejack.${key}`) ?? "null");
      },
      update(change) {
        texts.set(`deucejack.${key}`, JSON.stringify(change(this.value)));
      },
    };
  }

  /** Gives a function that loads the game's table in the new tab, and again for each reload. */
  newTab(game) {
    this.#tabs += 1;
    const sessionId = () => this.#kept("session").value;
    const setSessionId = (id) => this.#kept("session").update(() => id);
    const server = new Api({ fetch: this.#fetch, sessionId, newWait });
    async function openSession() {
      const session = await server.ask("POST session");
      if (session) setSessionId(session.sessionId);
      return session;
    }
    const tab = {
      id: `${this.#tabs}`,
      server,
      sessionId,
      setSessionId,
      openSession,
      pages: this.#kept(`ledger.${game}`),
      alarm: this.#kept(`alarm.${game}`),
      firstPledge: this.#kept(`pledge.${game}`),
    };
    return async () => {
      const client = new GameClient(RULES[game], tab);
      await client.resume();
      return client;
    };
  }
}
