// Small charts.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { number } from "../text/words";
import { useListener } from "./hooks";
import "./figures.css";

const HEIGHT = 170;
const MARGIN = { top: 10, right: 8, bottom: 24 };

function roundStep(span: number) {
  const power = 10 ** Math.floor(Math.log10(span / 4));
  return Math.max(1, ([1, 2, 5].find((factor) => factor * power >= span / 4) ?? 10) * power);
}

/** Where a share of the way across lies, and where a value does. */
type Scales = Record<"x" | "y", (value: number) => number>;

interface AxesProps {
  /** All that must fit. */
  values: number[];
  baseline: number;
  /** The words along the foot, each with its share of the way across. */
  marks: [share: number, words: string][];
  description: string;
  tickInWords?: (value: number) => string;
  children: (scales: Scales) => ComponentChildren;
}

export function Axes(props: AxesProps) {
  const { values, baseline, marks, description, tickInWords = number, children } = props;
  // It is drawn at its real width, so that its text is the same size on any screen.
  const svg = useRef<SVGSVGElement>(null);
  const [width, setWidth] = useState(300);
  const measure = () => setWidth(svg.current?.clientWidth || width);
  useLayoutEffect(measure, []);
  useListener("resize", measure);

  const least = Math.min(baseline, ...values);
  const most = Math.max(baseline + 1, ...values);
  const step = roundStep(most - least);
  const low = Math.floor(least / step) * step;
  const high = Math.ceil(most / step) * step;
  const ticks = Array.from({ length: (high - low) / step + 1 }, (_, at) => low + at * step);
  const left = 12 + 7 * Math.max(tickInWords(low).length, tickInWords(high).length);
  const right = width - MARGIN.right;
  const x = (share: number) => left + (right - left) * share;
  const y = (value: number) =>
    MARGIN.top + ((HEIGHT - MARGIN.top - MARGIN.bottom) * (high - value)) / (high - low);

  return (
    <svg
      class="plot"
      ref={svg}
      height={HEIGHT}
      viewBox={`0 0 ${width} ${HEIGHT}`}
      role="img"
      aria-label={description}
    >
      {ticks.map((tick) => (
        <g key={tick}>
          <line x1={left} x2={right} y1={y(tick)} y2={y(tick)} />
          <text x={left - 6} y={y(tick) + 4} text-anchor="end">
            {tickInWords(tick)}
          </text>
        </g>
      ))}
      <line class="baseline" x1={left} x2={right} y1={y(baseline)} y2={y(baseline)} />
      {marks.map(([share, words]) => (
        <text
          key={share}
          x={x(share)}
          y={HEIGHT - 4}
          text-anchor={{ 0: "start", 1: "end" }[share] ?? "middle"}
        >
          {words}
        </text>
      ))}
      {children({ x, y })}
    </svg>
  );
}

/** Evenly spaced from one side to the other. */
export const pointsOf = (line: number[], { x, y }: Scales): string[] =>
  line.map((value, at) => `${x(at / Math.max(1, line.length - 1))},${y(value)}`);

interface PlotProps {
  /** One or two, of equal length. The second is dashed. */
  series: number[][];
  baseline: number;
  from: string;
  to: string;
  description: string;
}

export const Plot = ({ series, from, to, ...axes }: PlotProps) => (
  <Axes
    values={series.flat()}
    marks={[
      [0, from],
      [1, to],
    ]}
    {...axes}
  >
    {(scales) =>
      series.map((line, at) => (
        <g key={at} class={at ? "second" : "first"}>
          <polyline points={pointsOf(line, scales).join(" ")} />
          <circle
            cx={scales.x(line.length > 1 ? 1 : 0)}
            cy={scales.y(line[line.length - 1])}
            r={4}
          />
        </g>
      ))
    }
  </Axes>
);
