// The planner: what an evening costs, and what a counter should bet. Every figure is the route's.

import { type Rules, rulesInWords, USUAL_RULES } from "../../blackjack/rules";
import { visit } from "../../player/rules-in-force";
import { Button, Pills } from "../../ui/controls";
import { Figures } from "../../ui/figures";
import { mount, Page, Status } from "../../ui/page";
import { Comparison } from "./comparison";
import { Counter, COUNTERS_FIGURES, countersFigures } from "./counter";
import { Evening, EVENINGS_FIGURES, eveningsFigures } from "./evening";
import { TermsForm } from "./form";
import { followTerms, own, turnTo } from "./state";
import { fault, type Question, QUESTIONS, terms } from "./terms";
import { Trouble } from "./trouble";
import "./plan.css";

const VIEWS = {
  evening: { Findings: Evening, names: EVENINGS_FIGURES, figuresOf: eveningsFigures },
  counter: { Findings: Counter, names: COUNTERS_FIGURES, figuresOf: countersFigures },
};

/** The felt leaves the usual cut unsaid, but a counter's figures turn on it. */
function tableInWords(rules: Rules) {
  const isCutUsual = rules.penetration === USUAL_RULES.penetration;
  return rulesInWords(rules) + (isCutUsual ? ` · Cut card at ${rules.penetration}%` : "");
}

function Planner() {
  const { question } = terms.value;
  const { Findings, names, figuresOf } = VIEWS[question];
  const answer = own.answer.value;
  const planned = answer?.plan && { ...answer, plan: answer.plan };
  const isStale = own.isBehind.value || fault.value !== null;
  const figures = names.map((name, at) => [
    name,
    planned && !fault.value ? figuresOf(planned)[at] : "–",
  ]);
  return (
    <Page class="wide planner">
      <div class="heading">
        <h1>Planner</h1>
        <Button class="screen-only" busy={!planned || isStale} onPress={() => print()}>
          Print
        </Button>
      </div>
      <div class="question screen-only">
        <Pills
          label="What to plan"
          options={Object.entries(QUESTIONS) as [Question, string][]}
          value={question}
          onChoose={turnTo}
        />
      </div>
      {planned && <p class="print-only">{tableInWords(planned.plan.rules)}</p>}
      <div class="headline" aria-busy={isStale}>
        <Figures id="figures" of={Object.fromEntries(figures)} />
      </div>
      <TermsForm />
      <div class="findings">
        <div class="for-readers">
          <Status>
            {planned && !isStale && figures.map((figure) => figure.join(": ")).join(". ")}
          </Status>
        </div>
        <div aria-busy={isStale} data-fault={fault.value?.at}>
          {planned && <Findings {...planned} />}
          {answer && !planned && (
            <section class="panel" id="trouble" role="alert">
              <Trouble answer={answer} onChoose={visit} />
            </section>
          )}
        </div>
        {answer && <Comparison {...{ names, figuresOf }} />}
      </div>
    </Page>
  );
}

mount(Planner, { isShareable: true });
followTerms();
