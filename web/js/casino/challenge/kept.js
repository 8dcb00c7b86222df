// The challenges that this browser has made or joined, and the days whose daily it finished.

import { byId, element } from "../../lib/dom.js";
import { memorise, recall, storageWorks } from "../../lib/memory.js";
import { sessionId } from "../../lib/session.js";
import { dayOf } from "./calendar.js";
import { boardLink, playLink } from "./links.js";

const [FORMAT, KEPT_AS] = [1, "challenges"];

const listIn = (value) => (Array.isArray(value) ? value : []);
const isLive = (one) => typeof one?.id === "string" && Date.parse(one.expiresAt) > Date.now();

/** Read afresh each time, since another tab may have added to it. */
export function kept() {
  const found = recall(KEPT_AS);
  const { days, list } = found?.format === FORMAT ? found : {};
  return {
    format: FORMAT,
    days: listIn(days).filter((day) => /^\d{4}-\d\d-\d\d$/.test(day)),
    list: listIn(list).filter(isLive),
  };
}

/** Saves asking for a run that cannot be there. Joining again would find it in any case. */
export const mayHaveJoined = (id) =>
  Boolean(sessionId()) && (!storageWorks || kept().list.some((one) => one.id === id && one.joined));

/** Takes a run, or a challenge just made. A daily is listed only while it is half done. */
export function keep({ id, title, expiresAt, answers, finished }) {
  if (recall(KEPT_AS)?.format > FORMAT) return; // a later release's, to be left as it is
  const [now, day] = [kept(), dayOf(id)];
  const made = !answers || now.list.some((one) => one.id === id && one.made);
  now.list = now.list.filter((one) => one.id !== id);
  if (!day || (answers.length && !finished))
    now.list.unshift({ id, title, expiresAt, made, joined: Boolean(answers) });
  if (day && finished && !now.days.includes(day)) now.days.push(day);
  memorise(KEPT_AS, now);
}

export function showList(besides) {
  const items = kept()
    .list.filter(({ id }) => id !== besides)
    .map(({ id, title, made }) => {
      const day = dayOf(id);
      const about = day
        ? [`${day}, unfinished`]
        : [made ? "Made here · " : "Joined · ", boardLink(id, "Board")];
      const name = playLink(id, element("bdi", {}, title));
      return element("li", {}, element("p", {}, name), element("p", { class: "aside" }, ...about));
    });
  byId("list").replaceChildren(...items);
  byId("mine").hidden = !items.length;
}
