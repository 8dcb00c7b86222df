// What the tables do and say, as far as that needs neither a browser nor a server.

import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { newTab, Storage } from "./browser";
import { strategyFor } from "./strategies";
import { rampBet, trueCounts, USUAL_RAMP } from "../../web/src/blackjack/counting";
import { rightPlayInWords } from "../../web/src/blackjack/reasons";
import type { Position } from "../../web/src/blackjack/round";
import { completed } from "../../web/src/blackjack/rules";
import { costOf } from "../../web/src/blackjack/strategy";
import * as acey from "../../web/src/games/acey/words";
import * as jack from "../../web/src/games/jack/words";
import { verdictsOn as verdictsOnJack } from "../../web/src/pages/blackjack/state";
import { keptText } from "../../web/src/player/choices";
import { lessonOf, lineOn } from "../../web/src/table/coach";
import { Stake } from "../../web/src/table/stake";

vi.stubGlobal("document", { body: { style: {} }, querySelector: () => null });
vi.stubGlobal("scrollY", 0);

/** A state with just the parts that are read. */
const stateOf = (parts: object) => parts as never;

describe("words", () => {
  test.each([
    [20, 19, "user", "You win, 20 to 19."],
    [15, 26, "user", "You win: the dealer busts with 26."],
    [19, 20, "computer", "Dealer wins, 20 to 19."],
    [18, 18, "draw", "A draw, 18 each."],
    [26, 19, "computer", "Dealer wins: you bust with 26."],
    [26, 26, "computer", "Dealer wins: you both bust, but you bust first."],
  ])("House Blackjack's %i to %i names the winner and why", (ours, theirs, winner, words) => {
    const hands = stateOf({ user: { total: ours }, computer: { total: theirs } });
    expect(jack.resultInWords(hands, winner)).toBe(words);
  });

  test("rounding never makes two moves look equal", () => {
    const odds = {
      best: "hit",
      dealer: { bust: 0.3 },
      hit: { ev: -0.31001 },
      stand: { ev: -0.31004 },
    };
    const [standing, hitting] =
      jack.reason(stateOf(odds), ["3S", "9D"], "TH").match(/−[\d.]+\d/g) ?? [];
    expect(standing).not.toBe(hitting);
  });

  test("House Blackjack praises, prices a mistake, and judges no bust hand", () => {
    const after = (cards: string[], moves: string[]) =>
      verdictsOnJack(stateOf({ moves, user: { cards }, computer: { cards: ["7H", null] } }));
    expect(after(["9S", "7D"], ["stand"])).toMatchObject([{ isMistake: false }]);
    expect(after(["9S", "7D", "KD"], ["hit", "stand"])).toMatchObject([
      { isMistake: true, cost: expect.closeTo(0.411, 3) },
    ]);
  });

  test.each([
    ["3H JS 7D", "win", 10, "between a 3 and a jack", "You win 10 chips"],
    ["5S 9H 9D", "draw", 0, "between a 5 and a 9", "you keep your 10 chips"],
    ["7S 8H 2D", "lose", -10, "cannot win", "You lose 10 chips"],
    ["4S 4H 4D", "win", 20, "double or double", "You win double: 20 chips"],
    ["4S 4H 5D", "lose", -20, "loses twice your bet", "You lose double: 20 chips"],
    ["2S KH 8D", "pass", 0, "between a 2 and a king", "You passed. It was an 8"],
  ])("Acey Deucey's %s has its offer and outcome", (cards, outcome, change, offer, words) => {
    const [left, right, middle] = cards.split(" ");
    const pair = left[0] === right[0];
    const deal = stateOf({ left, right, middle, pair, outcome, change, bet: 10 });
    expect(acey.offerInWords(deal)).toContain(offer);
    expect(acey.outcomeInWords(deal)).toContain(words);
  });

  test.each([
    [110, "10 chips ahead"],
    [100, "even"],
    [90, "10 chips behind"],
    [0, "broke"],
    [-20, "owing 20"],
  ])("a player who leaves Acey Deucey with %i of 100 is told so", (bank, words) => {
    expect(acey.closingWords(stateOf({ bank, tally: { net: bank - 100 } }))).toContain(words);
  });

  test.each([
    ["4S", "4H", 10, true, "loses 18.4 chips"],
    ["4S", "4H", 0, false, "Passing was right"],
    ["3H", "JS", 0, true, "a stake of 27 chips wins 6.5 chips"],
    ["3H", "JS", 10, false, "Betting was right"],
  ])("on %s and %s a bet of %i is judged by the odds", (left, right, bet, isMistake, words) => {
    expect(acey.verdictsOn(stateOf({ left, right, bet, bank: 100, change: 0 }))).toMatchObject([
      { isMistake, words: expect.stringContaining(words) },
    ]);
  });
});

describe("the coach", () => {
  const right = { isMistake: false, cost: 0, words: "Right." };
  const slip = { isMistake: true, cost: 1, words: "A slip, in full.", brief: "A slip." };
  const blunder = { isMistake: true, cost: 5, words: "A blunder, in full.", brief: "A blunder." };

  test("speaks of the last move, and ends a round with its dearest mistake", () => {
    expect(lineOn([blunder, right], false)).toEqual({ kind: "right", words: "Right." });
    expect(lineOn([blunder, slip], false)?.words).toBe(slip.words);
    expect(lineOn([blunder, slip, right], true)?.words).toBe(
      "Dearest mistake: a blunder, in full.",
    );
    expect(lineOn([blunder, slip], true)?.words).toBe("A slip. Dearest mistake: a blunder.");
  });

  test("lets advice replace praise, but not a mistake", () => {
    const advice = { sentence: "Hit." };
    expect(lessonOf(lineOn([right], false), advice)?.kind).toBe("advice");
    expect(lessonOf(lineOn([slip], false), advice)?.kind).toBe("mistake");
  });

  test("prices insurance at its edge", () => {
    const position: Position = { cards: ["T", "9"], upCard: "A", legal: ["insure", "decline"] };
    expect(costOf(strategyFor(), "decline", position)).toBe(0);
    expect(costOf(strategyFor(), "insure", position)).toBeCloseTo((215 - 2 * 96) / 311 / 2, 6);
  });

  test.each([
    [false, "56", "K", /^Hit: .*may yet make blackjack/],
    [false, "88", "A", /^Hit: .*may yet make blackjack/],
    [false, "54", "T", /^Hit: no card can bust 9/], // a peek would not double it either
    [false, "AA", "T", /^Split: against a 10/],
    [true, "56", "T", /^Double: 11/],
    [true, "T2", "3", /^Hit: only a card worth ten busts 12/],
    [true, "T3", "3", /^Stand: the dealer often busts from a 3/],
    [true, "T4", "8", /^Hit: 14 seldom wins against an 8/],
    [true, "A8", "9", /^Stand: on average, another card would leave you worse off/],
  ])(
    "with a peek %s, gives %s against %s a reason that fits",
    (dealerPeeks, held, upCard, words) => {
      const position: Position = { cards: [...held], upCard, legal: ["hit", "stand", "double"] };
      if (held[0] === held[1]) position.legal.push("split");
      expect(rightPlayInWords(strategyFor({ dealerPeeks }), position)).toMatch(words);
    },
  );
});

describe("a stake", () => {
  const stakeWith = (bank: number) =>
    new Stake(keptText("acey.stake", "10"), { min: 0, max: 1e6 }, () => bank);

  test.each(["7.5", "7,5", "", "5000", "-5", "1e2", "1.000", "5x"])(
    "of '%s' is left alone, and refused",
    (typed) => {
      const stake = stakeWith(100);
      stake.type(typed);
      expect(stake.betting(vi.fn())).toBeNull();
      expect(stake.text).toBe(typed);
      expect(stake.refusal).toBe("The stake must be a whole number from 0 to 100.");
    },
  );

  test.each(Object.entries({ "0": 0, " 25 ": 25, "7.0": 7, "1,000": 1000 }))(
    "of '%s' is bet as typed",
    async (typed, chips) => {
      const stake = stakeWith(2000);
      const send = vi.fn().mockResolvedValue(null);
      stake.type(typed);
      const bet = stake.betting(send);
      stake.type("99"); // which is for the next bet
      await bet?.();
      expect(send).toHaveBeenCalledExactlyOnceWith(chips);
    },
  );

  test("that is built from chips stops at the bank", () => {
    const stake = stakeWith(100);
    stake.choose(126);
    expect([stake.chips, stake.warning]).toEqual([100, null]);
  });
});

describe("counting", () => {
  test.each([
    [9, 160, 2, [2, 3]], // 3.08 decks, which look like 3
    [9, 180, 2, [2]],
    [-1, 104, -1, [-1]],
    [0, 104, 0, [0]],
    [-6, 150, -3, [-3, -2]],
    [17, 307, 2, [2, 3]],
    [16, 307, 2, [2]],
    [2, 10, 10, [4, 5, 6, 7, 8, 9, 10]],
  ])(
    "%i in %i cards allows what judging to half a deck could give",
    (runningCount, unseen, exact, allowed) => {
      expect(trueCounts({ runningCount, unseen, onFelt: 0, decks: 6 })).toMatchObject({
        exact,
        allowed,
      });
    },
  );

  test("a ramp has flat ends, and stops at the bank", () => {
    const asked = [-4, 2, 20].map((count) => rampBet(USUAL_RAMP, count, 999));
    expect([...asked, rampBet(USUAL_RAMP, 4, 75)]).toEqual([10, 40, 120, 70]);
    const inFives = { from: -1, bets: [0, 15, 85] };
    expect([-3, 0, 9].map((count) => rampBet(inFives, count, 77.5))).toEqual([0, 15, 75]);
  });

  test("a plan's stored ramp opens, beside rounds that were bet by an earlier one", async () => {
    const kept = await casinoWith(
      JSON.parse(readFileSync(new URL("../samples/ramp-2.json", import.meta.url), "utf8")),
    );
    const ramp = { from: -1, bets: [0, 15, 25, 90, 135, 135, 135, 135] };
    expect([kept.ownRamp(), kept.rampUsedIn("ba9876543210")]).toEqual([ramp, ramp]);
    expect(kept.rampUsedIn("0123456789ab")).toEqual(USUAL_RAMP);
    expect(kept.practisedPlan()).toContain("sitOutBelow=0");
  });

  test("the first stored ramp still opens, and a damaged one is the usual", async () => {
    const sample = JSON.parse(
      readFileSync(new URL("../samples/ramp-1.json", import.meta.url), "utf8"),
    );
    const kept = await casinoWith(sample);
    expect(kept.ownRamp()).toEqual({ from: 0, bets: sample["casino.ramp"].bets });
    expect(kept.rampUsedIn("0123456789abcdef")).toEqual(USUAL_RAMP);
    expect(kept.rampUsedIn("f".repeat(16))).toBeNull();
    for (const ramp of ["x", { format: 1, bets: [10] }, { format: 1, bets: Array(7).fill(12) }])
      expect((await casinoWith({ "casino.ramp": ramp })).ownRamp()).toEqual(USUAL_RAMP);
  });

  test.each([
    [true, {}],
    [true, { round: 8 }],
    [false, { round: 3 }],
    [false, { shoe: { shuffleNext: true } }],
    [false, { possibleMoves: ["hit", "stand"] }],
    [false, { rules: completed({ penetration: 0 }) }],
  ])("it is %s that the count comes before the stake in %o", async (isDue, unusual) => {
    const { game, isCountDue, standard } = await casinoWith({ "count-check": true });
    const usual = {
      round: 4,
      rules: completed({}),
      possibleMoves: ["deal"],
      shoe: {},
      fairness: { commitment: "ab" },
    };
    game.state.value = stateOf({ ...usual, ...unusual });
    expect([isCountDue(), standard()]).toEqual([isDue, "count"]);
    if (isDue) expect(game.isLegal("deal")).toBe(false);
  });
});

async function casinoWith(stored: object, address = "casino.html") {
  const storage = new Storage();
  for (const [key, value] of Object.entries(stored))
    storage.setItem(`deucejack.${key}`, JSON.stringify(value));
  newTab({ address, storage });
  vi.resetModules();
  return {
    ...(await import("../../web/src/api/client")),
    ...(await import("../../web/src/player/choices")),
    ...(await import("../../web/src/player/rules-in-force")),
    ...(await import("../../web/src/pages/casino/next-game")),
    ...(await import("../../web/src/pages/casino/state")),
  };
}

describe("the next casino game", () => {
  test("has a link's bank until the link is dropped, and its stake just once", async () => {
    const casino = await casinoWith({ "casino.bank": "700" }, "casino.html?bank=200&bet=50");
    expect([casino.nextBank(), casino.takeLinksStake(), casino.takeLinksStake()]).toEqual([
      200,
      50,
      null,
    ]);
    casino.dropLink();
    expect([casino.nextBank(), location.search]).toEqual([700, ""]);
  });

  test("is offered again whenever other rules are chosen", async () => {
    const { mustOfferSwitch, keepGame, saveRules } = await casinoWith({});
    const playing = completed({});
    expect(mustOfferSwitch(playing)).toBe(false);
    for (const decks of [1, 2] as const) {
      saveRules(completed({ decks }));
      expect(mustOfferSwitch(playing)).toBe(true);
      keepGame(playing);
      expect(mustOfferSwitch(playing)).toBe(false);
    }
  });
});

describe("a refusal", () => {
  async function refused(code: string) {
    const { game, Refusal } = await casinoWith({});
    const refuse = () =>
      Promise.reject(new Refusal(stateOf({ code, detail: "The server’s words." })));
    const refresh = vi.spyOn(game.client, "refresh").mockImplementation(refuse);
    vi.spyOn(game, "passFocus").mockResolvedValue();
    game.state.value = stateOf({});
    game.pressed.value = null;
    await game.act("hit", refuse);
    expect(game.pressed.value).toBeNull();
    return {
      words: game.remark.value?.words,
      isKept: game.state.value !== null,
      catchUps: refresh.mock.calls.length,
    };
  }

  test.each([
    ["no-session", /expired. Press Deal/, false, 0],
    ["damaged", /damaged on the server. Press Deal/, false, 0],
    ["bad-request", /The server’s words/, true, 0],
    ["stale-deal", /The server’s words/, true, 2],
  ])("of %s leaves a way on", async (code, words, isKept, catchUps) => {
    expect(await refused(code)).toEqual({ words: expect.stringMatching(words), isKept, catchUps });
  });
});
