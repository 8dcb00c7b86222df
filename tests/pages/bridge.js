// Node's end of node.py: a line of JSON for each call from Python, and for each request to it.

import { createInterface } from "node:readline";

const awaitedAnswers = new Map();
let requestsSent = 0;

const tell = (message) => process.stdout.write(`${JSON.stringify(message)}\n`);

/** Gives the handler's result, or null if the answer was lost. */
export function sendToPython(address, { method, headers, body }) {
  requestsSent += 1;
  const request = { method, address, headers: Object.fromEntries(headers), body: body ?? "" };
  tell({ id: requestsSent, request });
  return new Promise((resolve) => awaitedAnswers.set(requestsSent, resolve));
}

/** What `fetch` gives for a handler's result. */
export function responseFor(result) {
  if (!result) throw new TypeError("The answer was lost.");
  return new Response(result.body, { status: result.statusCode, headers: result.headers });
}

async function call({ module, name, args }) {
  try {
    const functions = await import(module);
    tell({ result: (await functions[name](...args)) ?? null });
  } catch (error) {
    tell({ error: error.stack, message: error.message });
  }
}

createInterface({ input: process.stdin })
  .on("line", (line) => {
    const message = JSON.parse(line);
    if ("answer" in message) awaitedAnswers.get(message.id)(message.answer);
    else call(message);
  })
  .on("close", () => process.exit());
