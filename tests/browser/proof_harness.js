// Drives the pages' own client and judge with no table, over a `fetch` that the test controls.

import { aceyDeucey } from "/js/acey/rules.js";
import { casino } from "/js/casino/rules.js";
import { blackjack } from "/js/jack/rules.js";
import { Refusal } from "/js/lib/api.js";
import { memoriseHere } from "/js/lib/memory.js";
import { setSessionId } from "/js/lib/session.js";
import { BadAnswer, GameClient } from "/js/table/client.js";

const RULES = { jack: blackjack, acey: aceyDeucey, casino };
const ONE_DECK = {
  decks: 1,
  hitSoft17: true,
  doubleAfterSplit: true,
  surrender: true,
  blackjackPays: "3:2",
};
const realTimeout = window.setTimeout;
window.setTimeout = (work, ms) => realTimeout(work, ms > 2000 ? ms : 0); // retries need not wait

function seeded(seed) {
  let state = seed + 1;
  const next = (below) => (state = (state * 48271) % 2147483647) % below;
  crypto.getRandomValues = (bytes) => bytes.map(() => next(256));
  memoriseHere("tab", "the only one");
  localStorage.clear();
  setSessionId(null);
  return next;
}

const served = (url, { method, headers, body }) => window.serve(method, url, headers, body ?? "");
const asResponse = ({ statusCode, headers, body }) =>
  new Response(body, { status: statusCode, headers });

/** One thing that the table would let a player do now. */
function anyAction(client, next) {
  const { state, rules } = client;
  const bank = 100 + next(50);
  const fields = { acey: { bank }, casino: { ...ONE_DECK, bank, bet: 10 } }[rules.name] ?? {};
  if (state?.whoseTurn === "computer" && state.winner === "none") return client.move("won");
  const options = state?.possibleMoves ?? [];
  if (!options.length || next(8) === 0) return client.start([], fields);
  const isCasino = rules === casino;
  const option = options[isCasino ? next(options.length) : next(5) ? 0 : options.length - 1];
  if (option === "deal") return client.dealOn(isCasino ? { bet: 10 } : {});
  return client.move(option === "bet" ? { bet: Math.min(state.maxBet, 5 * next(4)) } : option);
}

async function playAlone(game, seed, steps) {
  const next = seeded(seed);
  const client = new GameClient(RULES[game]);
  try {
    await client.resume();
    for (let step = 0; !client.judge.ledger.alarm; step += 1) {
      if (step >= steps && client.rules.hasEnded(client.state)) break;
      await anyAction(client, next);
      await client.judge.checkAbandoned(client.state.fairness.deal);
    }
  } catch (error) {
    if (!(error instanceof BadAnswer)) throw error;
  }
  return client.judge.verdict(client.state).kind;
}

/** Plays honestly, and gives every answer. */
window.record = async (game, seed, steps) => {
  const answers = [];
  window.fetch = async (url, options) => {
    answers.push({ url, ...(await served(url, options)) });
    return asResponse(answers.at(-1));
  };
  return { verdict: await playAlone(game, seed, steps), answers };
};

/** Plays the same again for each forgery, with one answer's body replaced. Gives the verdicts. */
window.replayWith = async (game, seed, steps, answers, forgeries) => {
  const verdicts = [];
  for (const [at, body] of forgeries) {
    const left = answers.with(at, { ...answers[at], body });
    window.fetch = async () => asResponse(left.shift());
    verdicts.push(await playAlone(game, seed, steps));
  }
  return verdicts;
};

/** Two tabs take turns at random, with reloads and lost answers. Counts the verdicts on endings. */
window.playTogether = async (game, seed, steps) => {
  const next = seeded(seed);
  const tabs = [0, 1].map(() => new GameClient(RULES[game]));
  const met = {};
  const note = (event) => (met[event] = (met[event] ?? 0) + 1);
  let trouble = null;

  async function act(tab) {
    try {
      await anyAction(tabs[tab], next);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      note("stale");
      await tabs[tab].refresh();
    }
    const { judge, rules, state } = tabs[tab];
    await judge.checkAbandoned(state.fairness.deal);
    if (rules.hasEnded(state) || judge.ledger.alarm) note(judge.verdict(state).kind);
  }

  window.fetch = async (url, options) => {
    const now = options.method === "POST" && trouble;
    trouble = null;
    const answer = await served(url, options);
    return (now && (await now())) || asResponse(answer);
  };
  for (const tab of tabs) await tab.resume();
  for (let step = 0; step < steps; step += 1) {
    const [tab, kind] = [next(4) ? 0 : 1, next(8)];
    await new Promise((done, fail) => {
      const lose = () => Promise.reject(new TypeError("The answer was lost."));
      const rival = async () => {
        await tabs[1 - tab].resume();
        for (let turns = 1 + next(3); turns; turns -= 1) await act(1 - tab);
      };
      const reload = async () => {
        tabs[tab] = new GameClient(RULES[game]);
        await tabs[tab].resume();
        done();
        return new Promise(() => {}); // the old page never hears
      };
      const troubles = { lose, overtaken: () => rival().then(lose), slow: rival, reload };
      const name = Object.keys(troubles)[kind];
      trouble = troubles[name];
      if (name) note(name);
      act(tab).then(done, fail);
    });
  }
  return met;
};
