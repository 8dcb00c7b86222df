// A game at a table: one action at a time, and a way on from every refusal.

import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { isRefusal, Refusal } from "../api/client";
import type { Card, State } from "../api/types";
import { tabFor } from "../player/ledgers";
import { onSessionLost } from "../player/session";
import { Kept } from "../player/store";
import { BadAnswer, GameClient } from "../proof/client";
import type { AnyRules } from "../proof/types";
import { askFirst } from "../ui/dialog";
import { drawn, focusIsLost, focusOn } from "../ui/keyboard";
import { tell } from "../ui/notices";
import { settleIn } from "../ui/page";
import { Practice } from "./practice";
import type { Stake } from "./stake";

// The site is saved for offline use only after the first deal, or if none comes.
const SAVE_AFTER_DEAL_MS = 3000;
const SAVE_WITHOUT_DEAL_MS = 10000;
const MOST_CATCH_UPS = 2;

const BY_MOVER = {
  here: "Your last move had already been made.",
  "another tab": "The game moved on in another tab.",
};
const ELSEWHERE = "The game moved on elsewhere.";

/** What differs between the games. */
export interface Setup<S> {
  rules: AnyRules;
  /** The button that starts a game on an empty table. */
  firstButton: string;
  /** The button that starts another. */
  newGameButton: string;
  /** The ids of the buttons that may be pressed, the likeliest first. */
  legalButtons(state: S | null): string[];
  /** What a new game would throw away, as a question. Null if nothing. */
  atStake(state: S): string | null;
  /** Why these cards cannot be stacked, or null. */
  stackProblem(cards: Card[]): string | null;
  /** Gives the work of starting a new game, or null after saying why it cannot start. */
  opening(): (() => Promise<unknown>) | null;
  /** Finishes what the game does with no choice of the player's, in a state that was just fetched. */
  playOn?(): Promise<unknown>;
  /** A practice link has been played or cancelled, and its terms with it. */
  onLinkEnded?(): void;
  stake?: Stake;
}

/** Words that go before the table's own, or that stand in for them, until the next action. */
type Remark = { words: string; standsIn: boolean };

export class Game<S extends State> {
  readonly state = signal<S | null>(null);
  /** Whether the state came by this player's own action, and so should be seen to arrive. */
  readonly isMoving = signal(false);
  /** The button whose action is under way. */
  readonly pressed = signal<string | null>("resume");
  readonly remark = signal<Remark | null>(null);
  readonly verdict = computed(() => this.client.judge.verdict(this.state.value));
  readonly client: GameClient<S>;
  readonly practice: Practice;
  readonly setup: Setup<S>;
  /** The server keeps a game until a start replaces it, so a reload must know that it was left. */
  readonly #setAside;

  constructor(setup: Setup<S>) {
    const { name } = setup.rules;
    this.setup = setup;
    this.client = new GameClient<S>(setup.rules, tabFor(name));
    this.client.onAnswer = () => this.#show();
    this.practice = new Practice(setup.stackProblem, setup.onLinkEnded);
    this.#setAside = new Kept({
      key: `${name}.setAside`,
      schema: v.string(),
      empty: "",
      isCarried: true,
    });
  }

  sitDown(): void {
    addEventListener(
      "pageshow",
      ({ persisted }) => persisted && this.act("resume", () => this.#resume()),
    );
    onSessionLost((id) => id || this.pressed.value || this.#forget());
    setTimeout(settleIn, SAVE_WITHOUT_DEAL_MS);
    void this.#run("resume", () => this.#resume());
  }

  isLegal(button: string): boolean {
    const isSeated = this.pressed.value !== "resume" || this.state.value !== null;
    return isSeated && this.setup.legalButtons(this.state.value).includes(button);
  }

  say(words: string, { standsIn = true } = {}): void {
    this.remark.value = { words, standsIn };
  }

  async act(button: string, work: (() => Promise<unknown>) | null): Promise<void> {
    if (work && !this.pressed.value) await this.#run(button, work);
  }

  /** Gives the query of the practice link that the game came from, if it did. */
  async start(fields: object): Promise<URLSearchParams | undefined> {
    const waiting = this.practice.waiting.value;
    await this.client.start(waiting?.cards ?? [], fields);
    this.practice.clear();
    setTimeout(settleIn, SAVE_AFTER_DEAL_MS);
    return waiting?.query;
  }

  async clearTable(): Promise<void> {
    if (this.client.state) this.#setAside.set(this.client.state.fairness.nextCommitment);
    this.client.setAside();
    this.#show();
  }

  /** `onAgreed` sets the game's terms, once the player has agreed to leave the last one. */
  async newGame(onAgreed?: () => void): Promise<void> {
    const opening = this.pressed.value ? null : this.setup.opening();
    if (!opening) return;
    const loss = this.state.value && this.setup.atStake(this.state.value);
    if (loss && !(await askFirst(loss, { yes: "Start a new game", no: "Keep playing" }))) return;
    onAgreed?.();
    focusOn(document.getElementById("status")); // out of any box or sheet, and on to the game
    await this.act("new-game", opening);
  }

  /** Gives the focus to the likeliest control, if the one that had it has no more use. */
  async passFocus(focused = document.activeElement): Promise<void> {
    await drawn();
    const active = document.activeElement;
    const wasDropped = focused !== document.body && (focusIsLost() || active === focused);
    const { stake, legalButtons } = this.setup;
    if (stake?.claimsFocus(wasDropped || active?.id === "status")) return;
    if (!wasDropped && active?.id !== "status") return;
    const isSpent = focusIsLost(focused) || focused?.matches("#status, #amount");
    focusOn(isSpent ? document.getElementById(legalButtons(this.state.value)[0]) : focused);
  }

  #show() {
    this.state.value = this.client.state;
  }

  #forget() {
    this.client.forget();
    this.#show();
  }

  async #run(button: string, work: () => Promise<unknown>) {
    const focused = document.activeElement;
    const { client } = this;
    // The coach and the review come and go. A page that shrank would scroll the buttons away.
    document.body.style.minHeight = scrollY ? `${scrollY + innerHeight}px` : "";
    batch(() => {
      this.pressed.value = button;
      this.isMoving.value = button !== "resume";
      this.remark.value = null;
      this.setup.stake?.finishChoosing();
    });
    try {
      await this.#recovering(work);
    } finally {
      this.pressed.value = null;
      await this.passFocus(focused);
    }
    const swap = client.takeSwap();
    if (swap)
      tell(
        "changed",
        `${ELSEWHERE} You asked for ${swap.asked}, but the server shows ${swap.done}.`,
      );
    if (client.state) await client.judge.checkAbandoned(client.state.fairness.deal);
  }

  async #resume() {
    const { client } = this;
    client.onAnswer = () => {}; // a game that was set aside must not flash by
    const expired = await client.resume().finally(() => (client.onAnswer = () => this.#show()));
    if (client.state?.fairness.nextCommitment === this.#setAside.value) client.setAside();
    this.#show();
    if (expired) this.#sayGone("Your session has expired.");
    await this.setup.playOn?.();
  }

  #sayGone(why: string) {
    this.say(`${why} Press ${this.setup.firstButton} to play again.`);
  }

  async #recovering(work: () => Promise<unknown>, catchUps = 0): Promise<void> {
    try {
      await work();
    } catch (error) {
      const isBad = error instanceof BadAnswer;
      if (!isBad && !(error instanceof Refusal)) throw error;
      const isBehind = isBad || isRefusal(error, "stale-deal", "stale-commitment", "illegal-move");
      if (isRefusal(error, "no-game", "no-session", "damaged")) {
        this.#forget();
        if (isRefusal(error, "no-session")) this.#sayGone("Your session has expired.");
        if (isRefusal(error, "damaged")) this.#sayGone("This game was damaged on the server.");
      } else if (isBehind && catchUps < MOST_CATCH_UPS) {
        await this.#recovering(() => this.#catchUp(isBad), catchUps + 1);
      } else {
        this.say(error.message);
      }
    }
  }

  async #catchUp(quietly: boolean) {
    this.isMoving.value = false;
    await this.client.refresh();
    const mover = this.client.lastMover();
    if (!quietly) this.say(mover ? BY_MOVER[mover] : ELSEWHERE, { standsIn: false });
    await this.setup.playOn?.();
  }
}
