// The casino table.

import type { Strategy } from "../../blackjack/strategy";
import { BetItem, ChoiceItem } from "../../games/casino/review";
import { toPlayInWords } from "../../games/casino/totals";
import { judgedBet, judgedChoices, verdictOn } from "../../games/casino/verdicts";
import { resultInWords } from "../../games/casino/words";
import { askForStrategy, strategyAtHand } from "../../player/strategies";
import { rulesOf, type State, unknownRuleIn } from "../../proof/games/casino";
import { type Advice, wantsCoach } from "../../table/coach";
import { Idle } from "../../table/panels";
import { StakeControls } from "../../table/stake";
import { Bank, GameAction, GameView } from "../../table/view";
import { count } from "../../text/words";
import { Button } from "../../ui/controls";
import { useAnswer } from "../../ui/hooks";
import { mount } from "../../ui/page";
import { Moves, Panel } from "../../ui/table";
import { betAdvice, chartAdvice, countAdvice, exactAdvice, withoutTotal } from "./advice";
import { CountQuestion, StandardChoice } from "./counting";
import { CasinoFelt, useCasinoDealing } from "./felt";
import { nextBank } from "./next-game";
import { OtherRulesNotice, rulesSheet } from "./rules";
import {
  areTotalsHidden,
  canSitOut,
  deal,
  game,
  isBroke,
  isCountDue,
  isInPlay,
  judging,
  play,
  positionOf,
  sitOut,
  stake,
  wasShuffled,
} from "./state";
import "./casino.css";

const hasChoice = (state: State | null) => (state?.possibleMoves.length ?? 0) > 1;

function question(state: State) {
  const { hands, activeHand, possibleMoves, bet } = state;
  if (possibleMoves.includes("insure"))
    return `The dealer shows an ace. Insure for ${count(bet / 2, "chip")}?`;
  if (possibleMoves.includes("decline"))
    return "The dealer shows an ace, and you cannot afford to insure.";
  const held = toPlayInWords(positionOf(state));
  if (hands.length > 1) {
    const limit = possibleMoves.includes("hit") ? "" : " A split ace may only stand or split.";
    return `Hand ${(activeHand ?? 0) + 1} of ${hands.length}: ${held}.${limit}`;
  }
  const hasJustPeeked = rulesOf(state).dealerPeeks && state.insurance && state.moves.length === 1;
  return `${hasJustPeeked ? "No blackjack. " : ""}You have ${held}.`;
}

function statusOf(state: State | null) {
  if (stake.refusal) return { words: stake.refusal };
  if (!state)
    return {
      words: stake.warning
        ? `${stake.warning} Choose another.`
        : "Choose your stake and press Deal.",
    };
  const shuffled = wasShuffled(state) && !state.moves.length ? "Shuffled. " : "";
  if (isInPlay(state)) return { words: shuffled + question(state) };
  const next = isBroke(state) ? "You are broke: take a new bank." : stake.warning;
  return {
    words: `${shuffled}${resultInWords(state)} ${next ?? ""}`.trim(),
    isGood: (state.change ?? 0) > 0,
  };
}

/** `strategy` is undefined while it is on its way, and null if it is out of reach. */
function useAdvice(
  state: State | null,
  strategy: Strategy | null | undefined,
): Advice | null | undefined {
  const { standard, hidesCount } = judging.value;
  const needsSolver = state && standard === "exact" && hasChoice(state) && !unknownRuleIn(state);
  const exact = useAnswer(
    () => (needsSolver ? exactAdvice(state, hidesCount) : undefined),
    [state, standard, hidesCount],
  );
  const advisesBet = canSitOut() && !hidesCount;
  if (!state) return advisesBet ? betAdvice(undefined, nextBank()) : undefined;
  if (unknownRuleIn(state))
    return hasChoice(state)
      ? { sentence: "The coach does not know this game’s rules." }
      : undefined;
  if (!hasChoice(state))
    return advisesBet && state.possibleMoves.includes("deal")
      ? betAdvice(state.shoe, state.bank)
      : undefined;
  if (standard === "exact") return exact;
  return (
    strategy &&
    (standard === "count" ? countAdvice(state, strategy, hidesCount) : chartAdvice(state, strategy))
  );
}

function Casino() {
  const state = game.state.value;
  const dealing = useCasinoDealing(state);
  const { settled } = dealing;
  // No deal waits for the coach, so its files come afterwards.
  const rules = state && !unknownRuleIn(state) ? rulesOf(state) : null;
  const asked = useAnswer(() => rules && askForStrategy(rules), [state]);
  const strategy = (rules && strategyAtHand(rules)) ?? asked;
  const isCoachOn = wantsCoach.value ?? true;
  const hidesTotal = areTotalsHidden(state);
  const asCoached = useAdvice(isCoachOn ? state : null, strategy);
  const inFull = isCoachOn ? asCoached : undefined;
  const advice = hidesTotal && inFull?.best ? withoutTotal(inFull) : inFull;
  const bet = state && judgedBet(state, judging.value);
  const choices = state && strategy ? judgedChoices(state, strategy, judging.value) : [];
  const verdicts = [
    ...(bet ? [bet] : []),
    ...choices.map((choice) => verdictOn(choice, { hidesTotal })),
  ];

  return (
    <GameView
      {...{ game, rulesSheet, settled, isCoachOn, advice, verdicts }}
      title="Casino Blackjack"
      stacking={{
        example: "8S TH 8D",
        help: "In dealing order: you, dealer, you, dealer’s second card, then draws, across rounds.",
      }}
      status={statusOf(state)}
      hasChoice={hasChoice(state)}
      notices={<OtherRulesNotice />}
      felt={<CasinoFelt state={state} dealing={dealing} />}
      controls={
        <>
          <div class="turns">
            <Moves
              legal={game.setup.legalButtons(state)}
              best={advice?.best}
              pressed={game.pressed.value}
              onMove={play}
            />
            <StakeControls
              stake={stake}
              chips={[5, 10, 50, 100]}
              isShown={!isInPlay(state) && !isCountDue()}
              isDue
              isWaiting={Boolean(game.pressed.value)}
              onEnter={deal}
            >
              {canSitOut() && (
                <Button id="sit-out" class="quiet" shortcut="O" onPress={sitOut}>
                  Sit out
                </Button>
              )}
            </StakeControls>
            {state && isCountDue() && <CountQuestion state={state} />}
          </div>
          <div class="actions foot">
            <Bank chips={state?.bank ?? nextBank()} settled={state?.change ? settled : undefined} />
            <GameAction game={game} id="deal" shortcut="B" onPress={deal}>
              Deal
            </GameAction>
            <GameAction
              game={game}
              id="new-game"
              shortcut="N"
              isQuiet={!isBroke(state)}
              onPress={() => game.newGame()}
            >
              New bank
            </GameAction>
          </div>
        </>
      }
      details={
        <>
          {state &&
            !isInPlay(state) &&
            verdicts.length > 0 &&
            !game.client.judge.isDisputed(state) && (
              <Panel id="review" title="Review">
                <ol class="choices" id="choices">
                  {bet && <BetItem bet={bet} />}
                  {choices.map((choice, step) => (
                    <ChoiceItem key={step} choice={choice} />
                  ))}
                </ol>
              </Panel>
            )}
          <Idle>
            With Coach on, this shows where your hand is on the chart. After a round, it reviews
            your choices.
          </Idle>
          <StandardChoice />
        </>
      }
    />
  );
}

mount(Casino, { sitDown: () => game.sitDown() });
