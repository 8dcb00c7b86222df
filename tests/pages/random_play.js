// Plays at random through the pages' own client and judge, for the property tests.

import { Refusal } from "../../web/src/api/client.ts";
import { BadAnswer } from "../../web/src/proof/client.ts";
import { responseFor, sendToPython } from "./bridge.js";
import { Browser, seedChance } from "./browser.js";

const ONE_DECK = {
  decks: 1,
  hitSoft17: true,
  doubleAfterSplit: true,
  surrender: true,
  blackjackPays: "3:2",
  doubleOn: "9-11",
  resplitAces: true,
  maxHands: 3,
  penetration: 50,
};

/** Outside the casino the last move ends the game, so it is made seldom. */
function anyMove(game, moves, below) {
  if (game === "casino") return moves[below(moves.length)];
  return below(5) === 0 ? moves.at(-1) : moves[0];
}

/** One thing that the table would let a player do now. */
function anyAction(client, below) {
  const { state } = client;
  const game = client.rules.name;
  const bank = 100 + below(50);
  const startFields = { jack: {}, acey: { bank }, casino: { ...ONE_DECK, bank, bet: 10 } };
  if (state?.whoseTurn === "computer" && state.winner === "none") return client.move("won");
  const moves = state?.possibleMoves ?? [];
  if (!moves.length || below(8) === 0) return client.start([], startFields[game]);
  const move = anyMove(game, moves, below);
  if (move === "deal") return client.dealOn(game === "casino" ? { bet: 10 } : {});
  return client.move(move === "bet" ? { bet: Math.min(state.maxBet, 5 * below(4)) } : move);
}

async function playAlone(game, seed, steps, fetch) {
  const below = seedChance(seed);
  const load = new Browser(fetch).newTab(game);
  const client = await load();
  try {
    for (let step = 0; !client.judge.ledger.alarm; step += 1) {
      if (step >= steps && client.rules.hasEnded(client.state)) break;
      await anyAction(client, below);
      await client.judge.checkAbandoned(client.state.fairness.deal);
    }
  } catch (error) {
    if (!(error instanceof BadAnswer)) throw error;
  }
  return client.judge.verdict(client.state).kind;
}

const FIRST_ANSWERS = { lost: { isLost: true }, failed: { statusCode: 503, body: "" } };

const responseOrLoss = (answer) => responseFor(answer.isLost ? null : answer);

/** Plays honestly, and gives every answer. `trouble` befalls the first to each move and deal. */
export async function record(game, seed, steps, trouble) {
  const answers = [];
  const verdict = await playAlone(game, seed, steps, async (url, options) => {
    const answer = await sendToPython(url, options);
    const isFirst = url.startsWith(game) && !answer.headers["Idempotent-Replayed"];
    answers.push({ url, ...(trouble && isFirst ? FIRST_ANSWERS[trouble] : answer) });
    return responseOrLoss(answers.at(-1));
  });
  return { verdict, answers };
}

/** Plays the same again for each forgery, with one answer's body replaced. Gives the verdicts. */
export async function replayWith(game, seed, steps, answers, forgeries) {
  const verdicts = [];
  for (const [index, body] of forgeries) {
    const left = answers.with(index, { ...answers[index], body });
    const fetch = async () => {
      if (left.length) return responseOrLoss(left.shift());
      // Anything else that is thrown here would be retried for ever.
      throw new Refusal({ detail: "The client asked for more than it did when recorded." });
    };
    verdicts.push(await playAlone(game, seed, steps, fetch));
  }
  return verdicts;
}

/** Two tabs take turns at random, with reloads and lost answers. Counts the verdicts on endings. */
export async function playTogether(game, seed, steps) {
  const below = seedChance(seed);
  const met = {};
  const note = (event) => (met[event] = (met[event] ?? 0) + 1);
  let nextTrouble = null;

  const browser = new Browser(async (url, options) => {
    const trouble = options.method === "POST" ? nextTrouble : null;
    nextTrouble = null;
    const answer = await sendToPython(url, options);
    await trouble?.();
    return responseFor(answer);
  });
  const loaders = [browser.newTab(game), browser.newTab(game)];
  const clients = [await loaders[0](), await loaders[1]()];

  async function act(client) {
    try {
      await anyAction(client, below);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      note("stale");
      await client.refresh();
    }
    const { judge, rules, state } = client;
    await judge.checkAbandoned(state.fairness.deal);
    if (rules.hasEnded(state) || judge.ledger.alarm) note(judge.verdict(state).kind);
  }

  for (let step = 0; step < steps; step += 1) {
    const tab = below(4) === 0 ? 1 : 0;
    const otherClient = clients[1 - tab];
    await new Promise((done, fail) => {
      const lose = async () => responseFor(null);
      const rival = async () => {
        await otherClient.resume();
        for (let turns = 1 + below(3); turns > 0; turns -= 1) await act(otherClient);
      };
      const reload = async () => {
        clients[tab] = await loaders[tab]();
        done();
        return new Promise(() => {}); // the old page never hears
      };
      const troubles = { lose, overtaken: () => rival().then(lose), slow: rival, reload };
      const name = Object.keys(troubles)[below(8)]; // half of the steps have none
      nextTrouble = troubles[name];
      if (name) note(name);
      act(clients[tab]).then(done, fail);
    });
  }
  return met;
}
