// The form that makes a private challenge.

import { Refusal } from "../../lib/api.js";
import { byId, element } from "../../lib/dom.js";
import { keepValueHere, storageWorks } from "../../lib/memory.js";
import { NumberBox } from "../../lib/number-box.js";
import { onSubmit, whileDisabled } from "../../lib/press.js";
import { offerRules } from "../rule-choice.js";
import { keep, showList } from "./kept.js";
import { addressToShare, boardLink, copyBox, playLink } from "./links.js";
import { inSession } from "./requests.js";

const tell = (problem) => (byId("make-problem").textContent = problem);

function showMade({ id, title }) {
  const note = storageWorks ? "" : " This browser keeps nothing, so save the link.";
  const words = element("p", { tabindex: -1 }, element("bdi", {}, title), ` is ready.${note}`);
  byId("made").replaceChildren(
    words,
    copyBox("link", addressToShare(id)),
    element("p", {}, boardLink(id, "Open the board"), " · ", playLink(id, "Play it yourself")),
  );
  words.focus();
  byId("made").scrollIntoView({ block: "nearest" });
}

export function setUpMaking(playing) {
  const [form, game, button] = ["make", "game", "create"].map(byId);
  const chosenRules = offerRules(byId("rule-choice"));
  const size = new NumberBox(byId("size"), {
    what: "The number of questions",
    min: 5,
    max: 50,
    keptAs: "challenge.size",
    onEnter: make,
  });

  async function make() {
    tell("");
    if (button.disabled || size.take(tell) === null) return;
    const rules = game.value === "casino" ? chosenRules() : {};
    const fields = { title: byId("new-title").value, game: game.value, size: size.typed, ...rules };
    try {
      const made = await whileDisabled([button], () => inSession("POST challenge/create", fields));
      keep(made);
      showList(playing);
      showMade(made);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tell(error.message);
    }
  }

  const showRules = () => (byId("rule-choice").hidden = game.value !== "casino");
  keepValueHere(game);
  game.addEventListener("change", showRules);
  showRules();
  onSubmit(form, make);
  // A double click's second press would come after a quick answer, and make another.
  button.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
}
