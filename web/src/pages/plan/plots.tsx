// The planner's two charts. Place, shape and labels carry their meaning, so they need no colour.

import { number, signed, sum } from "../../text/words";
import { Axes, pointsOf } from "../../ui/plot";
import type { Plan } from "./asking";
import { chance, hourOf, hoursInWords } from "./words";

const POINTS = 40;
const ONE_IN_20 = 1.645; // standard deviations
const ONE_IN_4 = 0.674;
const RAREST_SHOWN = 0.0005;

export function EdgePlot({ plan }: { plan: Plan }) {
  const rows = plan.byCount.filter(({ share }) => share >= RAREST_SHOWN);
  const middleOf = (at: number) => (at + 0.5) / rows.length;
  const first = rows.find(({ edge }) => edge > 0);
  const favourable = sum(rows.filter(({ edge }) => edge > 0).map(({ share }) => share));
  const turn = first
    ? `It turns your way at ${signed(first.count)}, and ${chance(favourable)} of rounds favour you.`
    : "It never turns your way.";
  return (
    <figure>
      <h2>Your edge at each true count</h2>
      <Axes
        values={rows.map(({ edge }) => 100 * edge)}
        baseline={0}
        marks={rows.flatMap((row, at) =>
          row.count % (rows.length > 15 ? 5 : 2)
            ? []
            : [[middleOf(at), signed(row.count)] as [number, string]],
        )}
        tickInWords={(edge) => `${signed(edge)}%`}
        description={`Chart of your edge at each true count. ${turn}`}
      >
        {({ x, y }) =>
          rows.map(({ edge }, at) => (
            <rect
              key={at}
              class={edge > 0 ? "gain" : "loss"}
              x={x(middleOf(at - 0.35))}
              width={x(middleOf(0.35)) - x(middleOf(-0.35))}
              y={y(Math.max(0, 100 * edge))}
              height={Math.abs(y(100 * edge) - y(0))}
            />
          ))
        }
      </Axes>
      <figcaption class="aside">
        Your edge is the share of a bet that you win on average. {turn}
      </figcaption>
    </figure>
  );
}

type FanProps = { plan: Plan; unit: number; start: number; hours: number };

export function FanPlot({ plan, unit, start, hours }: FanProps) {
  const { win, swing } = hourOf(plan, unit);
  const lineAt = (luck: number) =>
    Array.from({ length: POINTS + 1 }, (_, at) => {
      const time = (hours * at) / POINTS;
      return Math.max(0, start + win * time + luck * swing * Math.sqrt(time));
    });
  const unlucky = lineAt(-ONE_IN_20);
  const lucky = lineAt(ONE_IN_20);
  const ending = `After ${hoursInWords(hours)}, nine in ten have from ${number(unlucky[POINTS], 0)} to ${number(lucky[POINTS], 0)}.`;
  return (
    <figure>
      <h2>Where your money may go</h2>
      <Axes
        values={[0, ...lucky]}
        baseline={start}
        marks={[
          [0, "Start"],
          [1, hoursInWords(hours)],
        ]}
        description={`Chart of players’ money as the hours pass. ${ending}`}
      >
        {(scales) => (
          <g class="first">
            {[ONE_IN_20, ONE_IN_4].map((luck) => (
              <polygon
                key={luck}
                class={luck === ONE_IN_20 ? "outer" : "inner"}
                points={[
                  ...pointsOf(lineAt(luck), scales),
                  ...pointsOf(lineAt(-luck), scales).reverse(),
                ].join(" ")}
              />
            ))}
            <polyline points={pointsOf(lineAt(0), scales).join(" ")} />
          </g>
        )}
      </Axes>
      <figcaption class="aside">
        The thick line is the average. Half of all players lie in the inner band, and nine in ten
        between the dashes, if those who run out could borrow and go on. {ending}
      </figcaption>
    </figure>
  );
}
