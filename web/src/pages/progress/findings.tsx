// What a report on past deals found.

import { Fragment } from "preact";
import { capital, count, digitsToTell, number, percent, signed } from "../../text/words";
import { Figures, Stretch } from "../../ui/figures";
import { Link } from "../../ui/link";
import { Plot } from "../../ui/plot";
import { type Marking, type Report, shareOfBest } from "./report";

export { MARKINGS } from "./markings";
export { keepingTo, KeptToPlan } from "./plan";

const MISTAKES_SHOWN = 10;

type Shown = { report: Report; marking: Marking; noun: string };

function Mistakes({ report, marking }: Omit<Shown, "noun">) {
  const inAll = (cost: number) =>
    cost ? `, for ${number(cost, digitsToTell(cost, 0, 1))} ${marking.unit}s in all` : "";
  return (
    <ol class="choices" id="mistakes">
      {report.mistakes.slice(0, MISTAKES_SHOWN).map(({ name, item, times, cost }) => (
        <Fragment key={name}>
          {item(times > 1 && <strong>{`Made ${number(times)} times${inAll(cost)}. `}</strong>)}
        </Fragment>
      ))}
      {!report.mistakes.length && <li>None: every choice was right.</li>}
    </ol>
  );
}

export function Findings({ report, marking, noun }: Shown) {
  const { choices, amounts, results, deserved, kinds } = report;
  const { unit } = marking;
  const amount = (value: number, digits?: number) => (
    <>
      {signed(value, digits)} <small>{!digits && Math.abs(value) === 1 ? unit : `${unit}s`}</small>
    </>
  );
  return (
    <div id="report">
      <Figures
        id="figures"
        of={{
          "Best choices": choices.length ? percent(shareOfBest(choices)) : "None yet",
          Result: amount(amounts.result),
          Mistakes: amount(amounts.mistakes, 1),
          [marking.worthName()]: amount(amounts.worth, 1),
          Luck: amount(amounts.luck, 1),
        }}
      />
      <h3>Skill and luck</h3>
      <p class="legend aside">
        {capital(unit)}s: <span>your result</span> <span>what your play deserved</span>
      </p>
      <Plot
        series={[results, deserved]}
        baseline={0}
        from="Start"
        to={`After ${count(report.deals, noun)}`}
        description={`Chart in ${unit}s of your result, which reaches ${signed(amounts.result)}, against what you deserved, ${signed(amounts.worth + amounts.mistakes, 1)}.`}
      />
      <p id="method" class="aside">
        {marking.method()}
      </p>
      {kinds.length > 0 && <h3>Best choices, by kind of hand</h3>}
      <table class="values" id="kinds">
        <tbody>
          {kinds.map(([kind, made]) => (
            <tr key={kind}>
              <th scope="row">{kind}</th>
              <td>
                <div class="bars">
                  <Stretch kind="win" share={shareOfBest(made)} />
                </div>
              </td>
              <td>
                {percent(shareOfBest(made))} of {number(made.length)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>Costliest mistakes</h3>
      <Mistakes report={report} marking={marking} />
      <p>
        <Link to="history.html">History</Link> has each of your past deals, card by card.
      </p>
    </div>
  );
}
