// One game's line to the server. What it sends goes into the ledger first, and every answer is
// judged before it is shown.

import { insist, randomHex } from "../lib/api.js";
import { openSession } from "../lib/open-session.js";
import { sessionId, setSessionId } from "../lib/session.js";
import { faultInAnswer, faultInDeal, faultInMove, matches, pledgeFor } from "../proof/checks.js";
import { Judge } from "../proof/judge.js";

/** The server's answer cannot be shown. The judge has been told. */
export class BadAnswer extends Error {}

export class GameClient {
  state = null;
  onAnswer = () => {};
  #held = null; // the current deal's number, and the commitment to the next

  constructor(rules) {
    this.rules = rules;
    this.judge = new Judge(rules);
  }

  /** Picks up the game where it was left. Returns whether an earlier session had expired. */
  async resume() {
    const session = await this.#open();
    this.state = null;
    if (session ? this.#held?.deal > 0 : sessionId()) await this.refresh();
    return session?.expired ?? false;
  }

  async refresh() {
    const { body } = await insist(`GET ${this.rules.name}/state`);
    await this.#adopt(body, this.state?.fairness.deal ?? this.#held?.deal);
  }

  forget() {
    this.state = null;
    this.#held = null;
  }

  async start(stack, fields = {}) {
    const start = async () => {
      if (!this.#held) await this.#open();
      const all = { ...fields, cards: stack };
      await this.#deal("start", all, stack, this.rules.startingTerms(all));
    };
    try {
      await start();
    } catch (error) {
      if (!["no-session", "damaged"].includes(error.code)) throw error;
      setSessionId(null);
      this.forget();
      await start();
    }
  }

  /** `fields` are terms that the player chooses for each deal, such as a bet. */
  dealOn(fields = {}) {
    const { state, rules } = this;
    const pledge = pledgeFor(this.judge.ledger.page(state.fairness.deal), state);
    const stack = pledge?.stack?.slice(rules.cardsIn(state).length) ?? (state.practice ? null : []);
    return this.#deal("deal", fields, stack, { ...rules.termsAfter(state), ...fields });
  }

  /** `rules.requestFor(move)` gives its route and fields, and may turn its answer into a state. */
  async move(move) {
    const { rules, state: before } = this;
    const { route, fields, stateFrom } = rules.requestFor(move);
    const [deal, step] = [before.fairness.deal, rules.movesIn(before).length];
    const { ledger } = this.judge;
    ledger.amend(deal, ({ sent }) => sent.push({ step, move, tab: ledger.tab }));
    const seen = rules.isChoice(move) ? { deal, step } : { deal };
    const { body, late } = await insist(`POST ${rules.name}/${route}`, { ...fields, ...seen });
    const check = (state) => (late ? null : faultInMove(rules, before, move, state));
    await this.#adopt(stateFrom ? stateFrom(before, body) : body, deal, check);
  }

  /** Who made the latest move or deal: "here", "another tab", or null if this browser did not. */
  lastMover() {
    const { ledger } = this.judge;
    const page = ledger.page(this.state.fairness.deal);
    const moves = this.rules.movesIn(this.state).filter(this.rules.isChoice);
    const isLast = (sent) => matches(sent, { step: moves.length - 1, move: moves.at(-1) });
    const request = moves.length ? page.sent.find(isLast) : pledgeFor(page, this.state);
    if (!request) return null;
    return request.tab === ledger.tab ? "here" : "another tab";
  }

  async #open() {
    const session = await openSession();
    this.#held = session?.[this.rules.name] ?? null;
    return session;
  }

  async #deal(route, fields, stack, terms) {
    // The seed is chosen only now, with the commitment in hand, and once for all retries.
    const { rules, judge } = this;
    const [held, session] = [this.#held, sessionId()];
    const sent = { commitment: held?.nextCommitment ?? null, clientSeed: randomHex() };
    const pledge = { ...sent, stack, terms, deal: held && held.deal + 1, tab: judge.ledger.tab };
    const note = (deal) => judge.ledger.amend(deal, ({ pledges }) => pledges.push(pledge));
    if (held) note(pledge.deal);
    const { body, late } = await insist(`POST ${rules.name}/${route}`, { ...fields, ...sent });
    if (!session && typeof body?.sessionId === "string") setSessionId(body.sessionId);
    await this.#adopt(body, pledge.deal, (state) => {
      if (!held) note(state.fairness.deal);
      if (late) return null;
      if (held && this.state)
        judge.ledger.amend(held.deal, (page) => (page.replacedAt = Date.now()));
      if (route === "start" && state.sessionId !== sessionId())
        return "The server answered for another session.";
      return faultInDeal(rules, pledge, state);
    });
  }

  /** `deal` is the one to blame if the answer does not even say which it is. */
  async #adopt(answer, deal, check = () => null) {
    const fault = faultInAnswer(this.rules, answer);
    if (fault) {
      this.judge.condemn(deal, fault);
      throw new BadAnswer(fault);
    }
    const state = { ...answer };
    delete state.sessionId;
    await this.judge.witness(state, check(answer));
    this.state = state;
    this.#held = state.fairness;
    this.onAnswer();
  }
}
