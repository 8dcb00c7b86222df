// Talks to the API. A repeated request keeps its idempotency key, so it can act only once.

import type { AnswerTo, FieldsOf, Route, Schemas } from "./types";

const SLOW_MS = 2500;
const TIMEOUT_MS = 16000; // just past a function's own limit
const RETRY_DELAYS_MS = [300, 1200];
const PATIENCE_MS = 60000; // with the throttle
const BRIEF_PATIENCE_MS = 5000;

/** The server understood and said no. Asking again would not help. */
export class Refusal extends Error {
  code: string;
  /** For a table that has not been simulated. */
  nearest?: Schemas["CasinoRules"];

  constructor({ code, detail, nearest }: Pick<Schemas["Problem"], "code" | "detail" | "nearest">) {
    super(detail);
    this.code = code;
    this.nearest = nearest;
  }
}

export const isRefusal = (error: unknown, ...codes: string[]): error is Refusal =>
  error instanceof Refusal && codes.includes(error.code);

export const isSessionGone = (error: unknown): boolean => isRefusal(error, "no-session", "damaged");

/** No key is ever sent with two requests, so the server has had one that this page did not send. */
export const wasChanged = (error: unknown): boolean => isRefusal(error, "key-reused");

/** The server, or something in front of it, could not do it just now. */
class Outage extends Error {
  status: number;

  constructor({ status, headers }: Response) {
    const isBusy = status === 429 || status === 409;
    const id = headers.get("X-Request-Id") ?? headers.get("Apigw-Requestid");
    const trouble = `The server is having trouble${id ? ` (request ${id})` : ""}.`;
    super(isBusy ? "The server is busy with other players." : trouble);
    this.status = status;
  }
}

const isThrottle = (error: unknown) => error instanceof Outage && error.status === 429;

/** Waits that grow, each of a random length, so that a class does not come back all at once. */
function* jitteredWaits(patienceMs: number) {
  let longest = 500;
  let waited = 0;
  while (waited < patienceMs) {
    const wait = longest * (0.25 + 0.75 * Math.random());
    yield wait;
    waited += wait;
    longest = Math.min(2 * longest, 4000);
  }
}

export const sleep = (ms: number, cutShort?: AbortSignal): Promise<unknown> =>
  new Promise((resolve) => {
    setTimeout(resolve, ms);
    cutShort?.addEventListener("abort", resolve);
  });

export const hex = (bytes: Uint8Array) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export const randomHex = () => hex(crypto.getRandomValues(new Uint8Array(16)));

export const queryOf = (fields: object): string =>
  new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, `${value}`])).toString();

function parsed(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return text; // it all arrived, so this is the server's answer, for the caller to judge
  }
}

/** One request's wait, as the player is told of it. */
export interface Wait {
  cause: string;
  /** Aborts when the player next presses Try again. */
  readonly signal: AbortSignal;
  untilPlayerRetries(): Promise<void>;
  end(): void;
}

/** What the client needs from its surroundings. */
export interface Network {
  fetch(address: string, options: RequestInit & { headers: Headers }): Promise<Response>;
  sessionId(): string | null;
  newWait(quietMs: number): Wait;
}

export class Api {
  #network;

  constructor(network: Network) {
    this.#network = network;
  }

  /**
   * For what the game can do without: gives null after two failures. A refusal is still thrown.
   * `key`: That of an earlier request, to repeat it.
   */
  async ask<R extends Route>(
    route: R,
    fields?: FieldsOf<R>,
    key?: string,
  ): Promise<AnswerTo<R> | null> {
    const retryDelays = RETRY_DELAYS_MS.slice(0, 1).values();
    const throttleDelays = jitteredWaits(BRIEF_PATIENCE_MS);
    for (;;) {
      try {
        return (await this.#send(route, fields, { key, timeout: 2 * SLOW_MS })).body;
      } catch (error) {
        if (error instanceof Refusal) throw error;
        const { value: delay, done } = (isThrottle(error) ? throttleDelays : retryDelays).next();
        if (done) return null;
        await sleep(delay);
      }
    }
  }

  /**
   * For what the game needs: retries, tells the player what is wrong, and waits to go on.
   * `late` in the result means that an earlier try acted, so the answer shows the game as it is now.
   * `ownKey`: The idempotency key, if the caller has to choose it.
   */
  async insist<R extends Route>(
    route: R,
    fields?: FieldsOf<R>,
    ownKey?: string,
  ): Promise<{ body: AnswerTo<R>; late: boolean; headers: Headers }> {
    // Keys belong to a session. A start that has none might act twice, so only the player repeats
    // it, unless the throttle turned it away unread.
    const isPost = route.startsWith("POST");
    const key = ownKey ?? (isPost && this.#network.sessionId() ? randomHex() : null);
    const retryDelays = (isPost && !key ? [] : RETRY_DELAYS_MS).values();
    const throttleDelays = jitteredWaits(PATIENCE_MS);
    const wait = this.#network.newWait(SLOW_MS);
    let mayHaveActed = false;
    try {
      for (;;) {
        const hurried = wait.signal;
        try {
          const { body, replayed, headers } = await this.#send(route, fields, { key, hurried });
          return { body, late: replayed && mayHaveActed, headers };
        } catch (error) {
          if (error instanceof Refusal) throw error;
          mayHaveActed ||= !isThrottle(error);
          if (hurried.aborted) continue;
          wait.cause = error instanceof Outage ? error.message : "The server could not be reached.";
          const { value: delay, done } = (isThrottle(error) ? throttleDelays : retryDelays).next();
          await (done ? wait.untilPlayerRetries() : sleep(delay, hurried));
        }
      }
    } finally {
      wait.end();
    }
  }

  async #send(
    route: Route,
    fields: object = {},
    {
      key,
      hurried,
      timeout = TIMEOUT_MS,
    }: { key?: string | null; hurried?: AbortSignal; timeout?: number },
  ) {
    const [method, path] = route.split(" ");
    const query = method === "GET" ? queryOf(fields) : "";
    const session = this.#network.sessionId();
    const headers = new Headers();
    if (session) headers.set("X-Session-Id", session);
    if (key) headers.set("Idempotency-Key", key);
    if (method === "POST") headers.set("Content-Type", "application/json");

    const canceller = new AbortController();
    hurried?.addEventListener("abort", () => canceller.abort());
    const timer = setTimeout(() => canceller.abort(), timeout);
    try {
      const response = await this.#network.fetch(query ? `${path}?${query}` : path, {
        method,
        headers,
        body: method === "POST" ? JSON.stringify(fields) : null,
        signal: canceller.signal,
      });
      return await answerIn(response);
    } finally {
      clearTimeout(timer);
    }
  }
}

async function answerIn(response: Response) {
  const { headers } = response;
  const type = headers.get("Content-Type") ?? "";
  const text = await response.text();
  const body = type.includes("json") ? parsed(text) : text;
  // A page of HTML is never ours. It is what a hotel's network sends in place of an answer.
  if (response.ok && !type.includes("html"))
    return { body, replayed: headers.has("Idempotent-Replayed"), headers };
  if (response.status < 500 && body?.code && body.code !== "busy") throw new Refusal(body);
  throw new Outage(response);
}
