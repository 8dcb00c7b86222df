// The one menu. A wide screen has it in a row, and a phone behind a button.

import { Link } from "./link";
import "./menu.css";

const MENU = {
  Study: {
    "today.html": "Today",
    "learn.html": "Learn",
    "drill.html": "Drill",
    "strategy.html": "Strategy",
    "count.html": "Counting",
    "ready.html": "Test",
    "plan.html": "Planner",
    "card.html": "Pocket card",
  },
  Play: {
    "casino.html": "Casino",
    "blackjack.html": "House Blackjack",
    "acey-deucey.html": "Acey Deucey",
    "challenge.html": "Daily",
  },
  You: { "progress.html": "Progress", "history.html": "History", "join.html": "Join a class" },
};

const isHere = (address: string) => location.pathname.endsWith(`/${address}`);

/** `instead` gives this page's own form of an address in the menu. */
export const Menu = ({ instead = {} }: { instead?: Record<string, string> }) => (
  <header class="top">
    <Link class="brand" to="index.html">
      Deucejack
    </Link>
    <button type="button" popovertarget="site-menu">
      Menu
    </button>
    <nav id="site-menu" aria-label="Site" popover="auto">
      {Object.entries(MENU).map(([group, pages]) => (
        <ul key={group} aria-label={group}>
          {Object.entries(pages).map(([address, name]) => (
            <li key={address}>
              <Link
                to={instead[address] ?? address}
                aria-current={isHere(address) ? "page" : undefined}
              >
                {name}
              </Link>
            </li>
          ))}
        </ul>
      ))}
    </nav>
  </header>
);
