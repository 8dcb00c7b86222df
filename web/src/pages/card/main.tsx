// The pocket card: the chart, the hand signals and the tables to avoid, on one sheet that folds in four.

import { HAND_SIGNALS, TABLES_TO_AVOID } from "../../blackjack/manners";
import { presetOf } from "../../blackjack/presets";
import { rulesInWords } from "../../blackjack/rules";
import { type Strategy, UP_CARDS } from "../../blackjack/strategy";
import { HowMuchToBring } from "../../games/casino/bring";
import { CAPTIONS, ChartNotes, MoveLegend } from "../../games/casino/chart";
import { RulesInForceChoice } from "../../games/casino/rule-choice";
import { rulesInForce } from "../../player/rules-in-force";
import { neededStrategy } from "../../player/strategies";
import { ChartTable } from "../../ui/chart";
import { Button } from "../../ui/controls";
import { BackToToday } from "../../ui/link";
import { mount, Page, Status } from "../../ui/page";
import { shortRows } from "./rows";
import "./card.css";

/** A line's opening word and its glossary words are in bold. */
const Lines = ({ of }: { of: string[] }) => (
  <ul>
    {of.map((line) => (
      <li key={line}>
        {line
          .replace(/^\w+:/, "*$&*")
          .split("*")
          .map((part, at) => (at % 2 ? <strong key={at}>{part}</strong> : part))}
      </li>
    ))}
  </ul>
);

function PocketCard({ strategy }: { strategy: Strategy }) {
  const table = (mark: keyof typeof CAPTIONS) => (
    <ChartTable
      caption={CAPTIONS[mark]}
      upCards={UP_CARDS}
      rows={shortRows(strategy.chart, mark)}
    />
  );
  return (
    <div id="pocket-card">
      <div class="panel">
        {table("Hard")}
        {table("Soft")}
      </div>
      <div class="panel">
        {table(",")}
        <MoveLegend rules={strategy.rules} />
        <p class="aside">
          Columns are the dealer’s card.{" "}
          <ChartNotes rules={strategy.rules} chart={strategy.chart} />
        </p>
      </div>
      <div class="panel">
        <h2>Hand signals</h2>
        <Lines of={HAND_SIGNALS} />
        <h2>This card’s game</h2>
        <p id="rules-words">{rulesInWords(strategy.rules)}</p>
      </div>
      <div class="panel">
        <h2>Tables to avoid</h2>
        <Lines of={TABLES_TO_AVOID} />
        <p>
          <strong>Even perfect play loses slowly.</strong> Decide beforehand what you can afford to
          lose, and stop there.
        </p>
        <HowMuchToBring rules={strategy.rules} />
      </div>
    </div>
  );
}

function Card() {
  const strategy = neededStrategy(rulesInForce.value);
  return (
    <Page class="pocket">
      <div class="heading screen-only">
        <h1>Pocket card</h1>
        <Button class="primary" disabled={!strategy} onPress={() => print()}>
          Print
        </Button>
        <p class="aside">
          One sheet, which folds in four. Ask the dealer before you use it at the table.
        </p>
        <BackToToday />
      </div>
      <details class="panel screen-only">
        <summary>Your game: {presetOf(rulesInForce.value)?.name ?? "rules of your own"}</summary>
        <RulesInForceChoice />
      </details>
      {strategy ? <PocketCard strategy={strategy} /> : <Status>Loading the chart…</Status>}
    </Page>
  );
}

mount(Card, { isShareable: true });
