// Talks to the API. A repeated request keeps its idempotency key, so it can act only once.

import { hideNotice, showNotice } from "./notice.js";
import { refreshSessionId, sessionId, setSessionId } from "./session.js";

const SLOW_MS = 2500;
const TIMEOUT_MS = 16000; // just past a function's own limit
const RETRY_DELAYS_MS = [300, 1200];

/** The server understood and said no. Asking again would not help. */
export class Refusal extends Error {
  constructor({ code, detail }) {
    super(detail);
    this.code = code;
  }
}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const hex = (bytes) =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const randomHex = () => hex(crypto.getRandomValues(new Uint8Array(16)));

async function send(
  route,
  fields,
  { key, canceller = new AbortController(), timeout = TIMEOUT_MS },
) {
  const [method, path] = route.split(" ");
  const options = { method, headers: {}, signal: canceller.signal };
  if (sessionId()) options.headers["X-Session-Id"] = sessionId();
  if (key) options.headers["Idempotency-Key"] = key;
  if (method === "POST") {
    options.headers["Content-Type"] = "application/json";
    options.body = JSON.stringify(fields);
  }
  const query = method === "GET" ? new URLSearchParams(fields).toString() : "";
  const timer = setTimeout(() => canceller.abort(), timeout);
  try {
    const response = await fetch(query ? `${path}?${query}` : path, options);
    const isJson = response.headers.get("Content-Type")?.includes("json");
    const body = await (isJson ? response.json() : response.text());
    if (response.ok) return { body, replayed: response.headers.has("Idempotent-Replayed") };
    if (response.status < 500 && body.code && body.code !== "busy") throw new Refusal(body);
    throw new Error(`The server answered ${response.status}.`);
  } finally {
    clearTimeout(timer);
  }
}

/** For what the game can do without: gives null after two failures. A refusal is still thrown. */
export async function ask(route, fields = {}) {
  for (const delay of [0, RETRY_DELAYS_MS[0]]) {
    if (delay) await sleep(delay);
    try {
      return (await send(route, fields, { timeout: 2 * SLOW_MS })).body;
    } catch (error) {
      if (error instanceof Refusal) throw error;
    }
  }
  return null;
}

/** For what the game needs: retries, tells the player what is wrong, and waits to go on. */
export async function insist(route, fields = {}) {
  // Keys belong to a session. A start that has none might act twice, so only the player repeats it.
  const isPost = route.startsWith("POST");
  const key = isPost && sessionId() ? randomHex() : null;
  const delays = isPost && !key ? [] : [...RETRY_DELAYS_MS];
  for (;;) {
    const canceller = new AbortController();
    let hurried = false;
    const hurry = () => {
      hurried = true;
      canceller.abort();
    };
    const slow = setTimeout(
      showNotice,
      SLOW_MS,
      "network",
      "The server is slow. Still waiting…",
      hurry,
    );
    try {
      return await send(route, fields, { key, canceller });
    } catch (error) {
      if (error instanceof Refusal) throw error;
    } finally {
      clearTimeout(slow);
      hideNotice("network");
    }
    if (!hurried) await (delays.length ? sleep(delays.shift()) : playerRetries());
  }
}

async function playerRetries() {
  await new Promise((resolve) => {
    const notice = showNotice(
      "network",
      "The server could not be reached. Your game is safe.",
      resolve,
    );
    notice.querySelector("button").focus();
  });
  hideNotice("network");
}

/** Finds or makes a session, without starting a game. Gives null if that route is out of reach. */
export async function openSession() {
  refreshSessionId();
  const known = sessionId();
  const session = await ask("POST session");
  if (!session) return null;
  setSessionId(session.sessionId);
  return { ...session, expired: known !== null && known !== session.sessionId };
}
