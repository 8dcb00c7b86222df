// What every page has around its own view, and how one starts.

import "./base.css";
import { type ComponentChildren, type FunctionComponent, render } from "preact";
import { isBlank } from "../player/custody";
import { saveSite } from "../player/offline";
import { openSession } from "../player/server";
import { carrySession, onSessionLost, sessionId } from "../player/session";
import { keepInStep } from "../player/sync-timing";
import { isStorageBlocked } from "../player/store";
import { Dialog } from "./dialog";
import { useTitle } from "./hooks";
import { listenToKeys, usesLetterKeys } from "./keyboard";
import { Menu } from "./menu";
import { Notices } from "./notices";

// For a table's first request, which is then on its way while a slow phone draws the felt.
const HEAD_START_MS = 10;

interface PageProps {
  /** A column of text unless it has "wide", or "game" for a table with details beside it. */
  class?: string;
  /** For the tab, if it is not the page's usual one. */
  title?: string;
  notices?: ComponentChildren;
  /** What the banner says is waiting, if the server keeps it. */
  waiting?: string;
  /** This page's own form of any address in the menu. */
  menu?: Record<string, string>;
  children: ComponentChildren;
}

export function Page({ class: layout, title, notices, waiting, menu, children }: PageProps) {
  useTitle(title);
  return (
    <>
      <Menu instead={menu} />
      <main class={layout} data-letter-keys={usesLetterKeys.value || undefined}>
        {children}
        <Notices waiting={waiting}>{notices}</Notices>
      </main>
      <Dialog />
    </>
  );
}

/** The page's one line of news, which screen readers announce. Lost focus comes to rest on it. */
export const Status = ({ tone, children }: { tone?: string; children?: ComponentChildren }) => (
  <p id="status" role="status" tabindex={-1} data-tone={tone}>
    {children}
  </p>
);

interface Manner {
  /** Its address is meant to be passed on, so it never shows the session. */
  isShareable?: boolean;
  /** For a table, which opens its own session, and has the site saved only once it has dealt. */
  sitDown?: () => void;
}

/** Work that would slow a table's first deal, so a table does it afterwards. */
export function settleIn(): void {
  saveSite();
  keepInStep();
}

export function mount(
  View: FunctionComponent,
  { isShareable = false, sitDown }: Manner = {},
): void {
  if (isStorageBlocked) carrySession({ isShareable });
  else onSessionLost((id) => id && location.reload());
  // Opened now, so that coming Back to this page finds the id in its address.
  if (isStorageBlocked && !sitDown && !sessionId()) void openSession();
  listenToKeys();
  document.body.replaceChildren();
  const draw = () => render(<View />, document.body);
  if (sitDown) {
    sitDown();
    setTimeout(draw, HEAD_START_MS);
    // A browser that has erased its storage needs its rules back before it deals.
    if (isBlank()) setTimeout(keepInStep, HEAD_START_MS);
  } else {
    draw();
    settleIn();
  }
}
