// Hands the player a file.

import { element } from "./dom.js";

export function saveJson(name, value) {
  const file = new Blob([JSON.stringify(value, null, 1)], { type: "application/json" });
  element("a", { href: URL.createObjectURL(file), download: name }).click();
}
