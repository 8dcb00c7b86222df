import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";
import { PAGES } from "./src/pages/site.ts";

const WEB = import.meta.dirname;
const FONT = "figtree-english.woff2";
const pageFiles = Object.keys(PAGES).map((name) => join(WEB, `${name}.html`));

/**
 * A slow network minds each request, so what pages share comes in a few files. Each also takes
 * whatever its modules import, unless an earlier one has that.
 */
const SHARED = {
  core: [
    "ui/(page|table|card|chips|motion|figures)",
    "blackjack/(cards|round|reasons|strategy|hands|index-plays|presets)",
    "player/(strategies|schedule|scores)",
    "games/jack/links",
    "games/casino/(totals|tray)",
  ],
  table: ["(table|proof)/[\\w-]+"],
  rules: ["games/casino/(rule-choice|numbers|odds)", "blackjack/manners"],
  casino: ["games/casino/(words|verdicts|review)", "proof/games/casino"],
  chart: ["games/casino/chart"],
  history: ["player/history", "ui/plot"],
  kept: [
    "player/(challenges|course|days|learner|readiness|reviews)",
    "games/casino/scores",
    "ui/(custody|download)",
    "blackjack/outline",
  ],
  study: ["games/casino/study/(answers|map|plays|syllabus)"],
  scheduler: ["games/casino/study/due"],
  today: ["games/casino/study/(today|agenda-words)", "ui/(offers|streak)"],
  keeping: ["ui/keeping"],
  challenges: ["games/challenges/\\w+"],
  jack: ["games/jack/words", "proof/games/jack-solver"],
  acey: ["games/acey/words"],
  records: ["ui/records", "games/jack/history"],
};

/** Fills in page.html for each page of the site. */
const pages: Plugin = {
  name: "pages",
  resolveId: (id) => (pageFiles.includes(id) ? id : null),
  load(id) {
    if (!pageFiles.includes(id)) return null;
    this.addWatchFile(join(WEB, "page.html"));
    const name = basename(id, ".html");
    const { title, description } = PAGES[name];
    const values: Record<string, string> = { name, title, description };
    return readFileSync(join(WEB, "page.html"), "utf8").replace(
      /{(\w+)}/g,
      (_, key) => values[key],
    );
  },
  // On a table it would hold up the first deal, and there its late coming moves nothing.
  transformIndexHtml: (_, { filename }) =>
    PAGES[basename(filename, ".html")].isTable
      ? []
      : [
          {
            tag: "link",
            attrs: { rel: "preload", as: "font", href: FONT, crossorigin: true },
            injectTo: "head",
          },
        ],
  // The typeface comes in through the stylesheet, which Vite's own list of licences leaves out.
  generateBundle() {
    const from = join(WEB, "../node_modules/@fontsource-variable/figtree/LICENSE");
    this.emitFile({ type: "asset", fileName: "figtree-license.txt", source: readFileSync(from) });
  },
};

export default defineConfig({
  root: WEB,
  base: "./",
  plugins: [pages],
  build: {
    copyPublicDir: false, // the server and the deploy add public/, so that each file is stored once
    assetsInlineLimit: 0, // the content security policy forbids `data:`
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.txt" },
    rolldownOptions: {
      input: [...pageFiles, join(WEB, "worker/service-worker.ts")],
      // With hashes in the names, one changed line would rename most files and strand open tabs.
      output: {
        // A worker can answer only for its own folder.
        entryFileNames: ({ name }) => (name === "service-worker" ? "[name].js" : "js/[name].js"),
        chunkFileNames: "js/shared/[name].js",
        assetFileNames: "[name][extname]",
        codeSplitting: {
          groups: Object.entries(SHARED).map(([name, modules]) => ({
            name,
            test: new RegExp(`src/(${modules.join("|")})\\.`),
            minShareCount: 2,
          })),
        },
      },
    },
  },
  test: {
    dir: "tests/web",
    root: join(WEB, ".."),
    setupFiles: "tests/web/browser.ts",
    restoreMocks: true,
    testTimeout: 60_000, // for a hang alone, so that a slow machine fails nothing
    hookTimeout: 60_000,
    pool: "threads",
    maxWorkers: "100%",
  },
});
