// A built page in happy-dom, with what that lacks. Nothing is laid out, and its clock stands still.

import { webcrypto } from "node:crypto";
import { Script } from "node:vm";
import { withGlobal } from "@sinonjs/fake-timers";
import { buildSync } from "esbuild";
import { Window } from "happy-dom";

const CLOCKWORK = ["Date", "setTimeout", "clearTimeout", "setInterval", "requestAnimationFrame"];
const HIDING = "[hidden], dialog:not([open]), details:not([open]) > :not(summary)";

const scripts = new Map();
const errors = [];
let pending = 0;

process.on("unhandledRejection", (error) => errors.push(error));

function scriptOf(page) {
  if (!scripts.has(page)) {
    const { outputFiles } = buildSync({
      entryPoints: [`${import.meta.dirname}/../../web/dist/js/${page}.js`],
      bundle: true,
      write: false,
      define: { "import.meta.url": "location.href", "import.meta.resolve": "undefined" },
    });
    scripts.set(page, new Script(outputFiles[0].text, `${page}.js`));
  }
  return scripts.get(page);
}

/** For work outside the page, which `rest` then waits for. */
export function awaited(work) {
  pending += 1;
  return work.finally(() => (pending -= 1));
}

/** Settles once no page can go on until time passes. Throws what any page left uncaught. */
export async function rest() {
  for (let idle = 0; idle < 2; idle = pending ? 0 : idle + 1) await new Promise(setImmediate);
  if (errors.length) throw errors.splice(0)[0];
}

export const isShown = (node) => node.isConnected && !node.closest(HIDING);

const subtle = Object.fromEntries(
  ["digest", "importKey", "sign"].map((name) => [
    name,
    (...given) => awaited(webcrypto.subtle[name](...given)),
  ]),
);

class AlwaysInView {
  constructor(tell) {
    this.observe = () => queueMicrotask(() => tell([{ isIntersecting: true }]));
  }
  disconnect() {}
}

/** `arrival` is as a navigation's timing names it, and `globals` has the tab's own. */
export function openWindow(url, { now, arrival, historyState, globals }) {
  const window = new Window({
    url: url.href,
    settings: { device: { prefersReducedMotion: "reduce" } },
  });
  const clock = withGlobal(window).install({ now, toFake: CLOCKWORK });
  const lacking = {
    Headers,
    structuredClone,
    IntersectionObserver: AlwaysInView,
    crypto: { subtle, getRandomValues: (bytes) => webcrypto.getRandomValues(bytes) },
    performance: {
      now: () => clock.performance.now(),
      getEntriesByType: () => [{ type: arrival }],
    },
  };
  for (const [name, value] of Object.entries({ ...lacking, ...globals }))
    Object.defineProperty(window, name, { value, writable: true });
  window.document.fonts = { ready: Promise.resolve() };
  window.Element.prototype.checkVisibility = function () {
    return isShown(this);
  };
  window.addEventListener("error", ({ error }) => errors.push(error));
  window.history.replaceState(historyState, "");
  const run = () => scriptOf(url.pathname.slice(1, -".html".length)).runInContext(window);
  return { window, clock, run };
}
