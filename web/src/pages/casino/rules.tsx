// The Rules sheet, and the notice of a game that is not played by the rules that were chosen.

import { TotalsSwitch } from "../../games/casino/totals";
import { Notice } from "../../ui/notices";
import { RulesSheet } from "../../ui/table";
import { useLater } from "./later";
import { dropLink, keepGame, linksOtherTerms, mustOfferSwitch, notByOwnRules } from "./next-game";
import { game, rulesToDealBy } from "./state";

function LateRulesForm() {
  const later = useLater();
  if (later === null)
    return <p class="problem">The rules’ form is out of reach. Reload the page.</p>;
  return later && <later.RulesForm />;
}

export const rulesSheet = (
  <RulesSheet keys="B deal, O sit out, H hit, S stand, D double, P split, U surrender, I insure, X decline, K count, N new bank, C coach">
    <LateRulesForm />
    <TotalsSwitch />
    <h2>How to play</h2>
    <ul>
      <li>
        Finish closer to 21 than the dealer without going over. Court cards count 10. An ace counts
        11 (a soft hand) unless that would bust you.
      </li>
      <li>
        <strong>Hit</strong> takes a card, and <strong>Stand</strong> ends the hand. A blackjack is
        21 in your first two cards.
      </li>
      <li>
        <strong>Double</strong> doubles the bet on two cards, and takes just one more. Some rules
        limit which hands may.
      </li>
      <li>
        <strong>Split</strong> makes two hands of a pair, each with its own bet, up to the rules’
        limit. Split aces get one card each.
      </li>
      <li>
        <strong>Surrender</strong>, where the rules allow it, gives up your first two cards for half
        the bet.
      </li>
      <li>
        <strong>Insure</strong>, against an ace, bets half your stake that the dealer has a
        blackjack, and pays 2 to 1.
      </li>
      <li>
        <strong>Sit out</strong>, which is offered while the coach goes by the count, deals a round
        with no bet. You watch its cards, and they count.
      </li>
      <li>
        With <strong>no hole card</strong>, the dealer’s second card comes after you play. A
        blackjack then takes your doubles and splits too.
      </li>
    </ul>
  </RulesSheet>
);

export function OtherRulesNotice() {
  const rules = rulesToDealBy(game.state.value);
  // A practice deal that is waiting has a notice of its own.
  if (!rules || game.practice.waiting.value) return null;
  const linked = linksOtherTerms(rules);
  const newGame = () => game.newGame();
  if (linked.length) {
    return (
      <Notice kind="link" role="note" actions={{ "Play it": newGame, Cancel: dropLink }}>
        Your link is for another game: {linked.join(" · ")}.
      </Notice>
    );
  }
  if (!mustOfferSwitch(rules)) return null;
  return (
    <Notice kind="link" role="note" actions={{ Switch: newGame, "Keep it": () => keepGame(rules) }}>
      {notByOwnRules()}
    </Notice>
  );
}
