// Computers and their tabs, each doing what computer.py tells it to.

import { Storage } from "happy-dom";
import { responseFor, sendToPython } from "../pages/bridge.js";
import { awaited, isShown, openWindow, rest } from "./window.js";

const STEP_MS = 50;

const computers = [];
const tabs = [];
const windows = [];

const never = (signal) => new Promise((_, fail) => signal?.addEventListener("abort", fail));

async function send(computer, address, { method, headers, body, credentials, signal }) {
  const jar = credentials === "omit" ? { cookie: [] } : computer;
  const result = await awaited(
    sendToPython(address, { method, body, headers: [...headers, ...jar.cookie] }),
  );
  if (result === "never") await never(signal);
  if (result?.cookies) jar.cookie = [["cookie", result.cookies[0].split(";")[0]]];
  return responseFor(result);
}

function load(tab, address, arrival = "navigate") {
  const { computer, window: last } = tab;
  last?.dispatchEvent(new last.Event("pagehide"));
  const { window, clock, run } = openWindow(new URL(address, "http://localhost/"), {
    now: computer.now,
    arrival,
    historyState: arrival === "reload" ? structuredClone(last.history.state) : null,
    globals: {
      name: last?.name ?? "",
      localStorage: computer.storage,
      fetch: (...request) => (tab.window === window ? send(computer, ...request) : never()),
    },
  });
  window.location.assign = (to) => load(tab, to);
  window.location.reload = () => load(tab, window.location.href, "reload");
  windows.push(window);
  Object.assign(tab, { window, clock, heard: JSON.stringify(computer.storage) });
  run();
}

/** Only the tab that is in use is taken to write, so it alone hears of no change to the storage. */
export async function wait(number, ms = 2 * STEP_MS) {
  const { computer } = tabs[number];
  for (const end = computer.now + ms; computer.now < end; await rest()) {
    computer.now += STEP_MS;
    const stored = JSON.stringify(computer.storage);
    for (const tab of tabs.filter((one) => one.computer === computer && one.window)) {
      if (tab !== tabs[number] && tab.heard !== stored)
        tab.window.dispatchEvent(Object.assign(new tab.window.Event("storage"), { key: null }));
      tab.heard = stored;
      tab.clock.tick(STEP_MS);
    }
  }
}

const plain = (text) => text.replace(/\s+/g, " ").trim();
const nameOf = (node) =>
  node.getAttribute("aria-label") ?? plain((node.labels?.[0] ?? node).textContent);

function named(tab, selector, name, within = "body") {
  const { document } = tabs[tab].window;
  const reach = document.querySelector("dialog[open]") ?? document.querySelector(within);
  const usable = [...reach.querySelectorAll(selector)].filter(
    (node) => isShown(node) && !node.disabled,
  );
  const fits = (words) =>
    name.endsWith("…") ? words.startsWith(name.slice(0, -1)) : words === name;
  const found = usable.find((node) => fits(nameOf(node)));
  if (!found) throw new Error(`"${name}" is not among: ${usable.map(nameOf).join(" | ")}`);
  found.focus();
  return found;
}

export function newComputer(now, zone, texts) {
  process.env.TZ = zone;
  return computers.push({ now, storage: Object.assign(new Storage(), texts), cookie: [] }) - 1;
}

export const newTab = (computer) => tabs.push({ computer: computers[computer] }) - 1;

export function setTime(tab, now) {
  tabs[tab].computer.now = now;
  tabs[tab].clock?.setSystemTime(now);
}

export function goTo(tab, to) {
  load(tabs[tab], to);
  return wait(tab);
}

export function reload(tab) {
  tabs[tab].window.location.reload();
  return wait(tab);
}

export function press(tab, name, within) {
  const node = named(tab, "button, a, summary, label", name, within);
  if (node.matches("a")) load(tabs[tab], node.href);
  else node.click();
  return wait(tab);
}

export function fill(tab, name, text) {
  const box = named(tab, "input", name);
  box.value = text;
  box.dispatchEvent(new tabs[tab].window.Event("input", { bubbles: true }));
  return wait(tab);
}

export function pressKey(tab, key) {
  const { document, KeyboardEvent } = tabs[tab].window;
  const { activeElement: target } = document;
  const event = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
  if (target.dispatchEvent(event) && key === "Enter") target.form?.requestSubmit();
  return wait(tab);
}

export const read = (tab, selector, property) =>
  [...tabs[tab].window.document.querySelectorAll(selector)]
    .filter(isShown)
    .map((node) => plain(node[property] ?? node.getAttribute(property) ?? ""));

export const addressOf = (tab) => tabs[tab].window.location.href;

export const stored = (tab) => ({ ...tabs[tab].computer.storage });

export async function closeAll() {
  await Promise.all(windows.map((window) => window.happyDOM.close()));
}
