// Asks the route as the terms change, no faster than its rate limit allows.

import { computed, signal } from "@preact/signals";
import { queryOf, Refusal } from "../../api/client";
import type { Schemas } from "../../api/types";
import type { Rules } from "../../blackjack/rules";
import { server } from "../../player/server";
import type { Stakes } from "./terms";

/** Four requests a second, of the ten that a route allows by default. */
export const PACE_MS = 250;

export type Plan = Schemas["CasinoPlan"];
export type Asked = { stakes: Stakes; rules: Rules };
/** With no plan and no refusal, the server was out of reach. */
export type Answer = Asked & { plan?: Plan; refusal?: Refusal };

const waiting = new Map<unknown, () => unknown>();
let isResting = false;

function takeNext() {
  const [next] = waiting;
  isResting = Boolean(next);
  if (!next) return;
  waiting.delete(next[0]);
  next[1]();
  setTimeout(takeNext, PACE_MS);
}

/** Does the work at once, or else in its turn, unless its owner has newer work by then. */
function inTurn(owner: unknown, work: () => unknown) {
  waiting.set(owner, work);
  if (!isResting) takeNext();
}

const known = new Map<string, Answer>();

async function answerTo(asked: Asked): Promise<Answer> {
  try {
    const plan = await server.ask("GET casino/plan", {
      ...(asked.rules as object),
      ...asked.stakes,
    });
    return { ...asked, plan: plan ?? undefined };
  } catch (refusal) {
    if (refusal instanceof Refusal) return { ...asked, refusal };
    throw refusal;
  }
}

/** One table's answers. */
export class Asker {
  readonly #asked = signal(0);
  readonly #latest = signal<{ number: number; answer?: Answer }>({ number: 0 });
  /** To the newest question that has one, so that figures keep up with a control that is dragged. */
  readonly answer = computed(() => this.#latest.value.answer);
  readonly isBehind = computed(() => this.#latest.value.number < this.#asked.value);

  ask(asked: Asked): void {
    const number = this.#asked.peek() + 1;
    this.#asked.value = number;
    const key = queryOf({ ...asked.rules, ...asked.stakes });
    const show = (answer: Answer) => {
      if (number > this.#latest.peek().number) this.#latest.value = { number, answer };
    };
    const before = known.get(key);
    if (before) {
      waiting.delete(this);
      return show(before);
    }
    inTurn(this, async () => {
      const answer = await answerTo(asked);
      if (answer.plan || answer.refusal) known.set(key, answer);
      show(answer);
    });
  }

  /** Its answer is for other terms altogether, and so is any that is on its way. */
  forget(): void {
    waiting.delete(this);
    this.#latest.value = { number: this.#asked.peek() };
  }
}
