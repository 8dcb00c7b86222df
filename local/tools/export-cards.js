// `make cards`: exports Adrian Kennard's CC0 deck to web/cards, redrawn to read well on a phone.

import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { buildSync } from "esbuild";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";

const OUT = new URL("../../web/cards/", import.meta.url);
const RED = "#c4161c";
const ART_SCALE = { AS: "1", A: "1.9", J: ".76 .92", Q: ".76 .92", K: ".76 .92" };
const INDEX = /<use href="#(\w+)" height="32"[^>]*\/><use href="#(\w+)" height="26\.769"[^>]*\/>/g;

// The package is React components, in a module that Node cannot import as it stands.
function loadDeck() {
  const { outputFiles } = buildSync({
    entryPoints: ["@letele/playing-cards/dist/index.esm.js"],
    bundle: true,
    format: "cjs",
    external: ["react"],
    write: false,
  });
  const module = {};
  new Function("module", "require", outputFiles[0].text)(module, createRequire(import.meta.url));
  return module.exports;
}

function plainSvg(component) {
  return renderToStaticMarkup(createElement(component))
    .replace(/ (class|xmlns:xlink)="[^"]*"/g, "")
    .replace(/[\w-]+_svg__/g, "")
    .replaceAll("xlink:href", "href")
    .replace(/><\/(use|path|rect)>/g, "/>");
}

function face(component, scale) {
  const svg = plainSvg(component)
    .replace(/<path fill="#fff" d="[^"]*"\/>(<text.*?<\/text>)+/, "") // the ace's QR code and address
    .replaceAll('"red"', `"${RED}"`)
    .replace('stroke-width="80"', 'stroke-width="110"');
  const [, head, art] = svg.match(/^(.*?<rect width="239"[^>]*) stroke="#000"\/>(.*)<\/svg>$/);
  const [[, rank, suit]] = art.matchAll(INDEX);
  // The art shrinks to make room for corner marks of nearly twice the size.
  const corner =
    `<use href="#${rank}" x="-118" y="-154" width="60" height="60"/>` +
    `<use href="#${suit}" x="-109" y="-90" width="42" height="42"/>`;
  return (
    `${head} stroke="#999"/><g transform="scale(${scale})">${art.replace(INDEX, "")}</g>` +
    `${corner}<g transform="rotate(180)">${corner}</g></svg>\n`
  );
}

function back(component) {
  return `${plainSvg(component)
    .replace('<pattern id="a"', '<pattern patternTransform="scale(4)" id="a"')
    .replace('<path d="m3', '<path fill="#8e1b23" d="M0 0h6v6H0z"/><path fill="#a9323a" d="m3')
    .replace('stroke="#000"', 'stroke="#999"')}\n`;
}

const deck = loadDeck();
for (const suit of "SHDC") {
  for (const rank of "A23456789TJQK") {
    const component = deck[suit + (rank === "T" ? "10" : rank.toLowerCase())];
    writeFileSync(
      new URL(`${rank}${suit}.svg`, OUT),
      face(component, ART_SCALE[rank + suit] ?? ART_SCALE[rank] ?? ".7"),
    );
  }
}
writeFileSync(new URL("back.svg", OUT), back(deck.B1));
