// Saving the drill's progress to a file, loading one, and starting over.

import { askFirst } from "../../lib/ask-first.js";
import { byId } from "../../lib/dom.js";
import { saveJson } from "../../lib/download.js";
import { storageWorks } from "../../lib/memory.js";
import { onPress } from "../../lib/press.js";
import { count } from "../../lib/words.js";
import { asFile, forgetAll, isFromLaterRelease, mergeFile, NotOurs } from "./progress.js";

const NAME = "deucejack-drill.json";
const MOST_BYTES = 1_000_000;

const tell = (text) => (byId("file-words").textContent = text);

/** Not File.text(), which knows no UTF-16. */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new NotOurs("it could not be read"));
    reader.readAsText(file);
  });
}

async function load(file) {
  try {
    if (file.size > MOST_BYTES) throw new NotOurs("it is over 1 MB, so it is no drill file");
    const cells = mergeFile(JSON.parse(await textOf(file)));
    tell(`Loaded ${count(cells, "hand")}. Where both had a hand, the later answer was kept.`);
  } catch (error) {
    if (!(error instanceof NotOurs || error instanceof SyntaxError)) throw error;
    const cause = error instanceof NotOurs ? error.message : "it is not a Deucejack drill file";
    tell(`${file.name.slice(0, 60)} was not loaded: ${cause}. Your progress is as it was.`);
  }
}

export function setUpFiles(onChange) {
  const picker = byId("file");
  if (!storageWorks) tell("This browser keeps nothing, so save to a file before you leave.");
  if (isFromLaterRelease)
    tell("A later release saved your progress. It is safe, but is not shown.");
  onPress(byId("save"), () => {
    saveJson(NAME, asFile());
    tell(`Saved as ${NAME}.`);
  });
  onPress(byId("load"), () => picker.click());
  picker.addEventListener("change", async () => {
    if (picker.files.length) await load(picker.files[0]);
    picker.value = ""; // or the same file could not be chosen again
    onChange();
  });
  onPress(byId("forget"), async () => {
    if (!(await askFirst("Clear your whole map?", { yes: "Clear it", no: "Keep it" }))) return;
    forgetAll();
    onChange();
  });
}
