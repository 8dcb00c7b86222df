// Animation follows from a change of state, and nothing waits for it. A view always shows the
// latest state, and each new thing in it is told when to arrive. The stylesheet does the rest.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { number } from "../text/words";

const CARD_MS = 90;
const DEALERS_PAUSE_MS = 380;
const SHUFFLE_MS = 650;
const LANDING_MS = 160;
const COUNT_STEP_MS = 25;
const MOST_COUNT_STEPS = 18;

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A time on the page's clock. Undefined for what was there already, and so does not move. */
export type Moment = number | undefined;

export interface Dealing {
  momentOf(name: string): Moment;
  /** When the last card has landed. */
  settled: Moment;
}

/**
 * Gives a moment to each name that is new in this `deal`, one after another. The dealer's own
 * `draws` come after the `cards`, and more slowly. What follows the name "shuffle" waits for that.
 */
export function useDealing(
  deal: unknown,
  isMoving: boolean,
  cards: string[],
  draws: string[] = [],
): Dealing {
  const known = useMemo(
    () => ({ moments: new Map<string, Moment>(), last: undefined as Moment }),
    [deal],
  );
  for (const name of [...cards, ...draws]) {
    if (known.moments.has(name)) continue;
    const gap = draws.includes(name) ? DEALERS_PAUSE_MS : CARD_MS;
    known.last =
      isMoving && !isStill() ? Math.max(performance.now(), (known.last ?? -gap) + gap) : undefined;
    known.moments.set(name, known.last);
    if (known.last && name === "shuffle") known.last += SHUFFLE_MS;
  }
  return {
    momentOf: (name) => known.moments.get(name),
    settled: known.last && known.last + LANDING_MS,
  };
}

/** Attributes that make the stylesheet move an element at this moment. */
export function useMoment(moment: Moment, style: Record<string, string | number> = {}) {
  const wait = useMemo(() => moment && Math.max(0, moment - performance.now()), [moment]);
  return wait === undefined
    ? { style }
    : { "data-moves": "", style: { ...style, "--wait": `${wait}ms` } };
}

const Appearing = ({ at, children }: { at: Moment; children: ComponentChildren }) => (
  <span class="later" {...useMoment(at)}>
    {children}
  </span>
);

/** Words that would give the cards away. A screen reader has them at once. */
export const Later = (props: { at: Moment; children: ComponentChildren }) => (
  <Appearing key={props.at} {...props} />
);

/** A number that runs from its last value to its new one, from the moment `at`. */
export function Counter({ value, at }: { value: number; at: Moment }) {
  const [shown, setShown] = useState(value);
  useLayoutEffect(() => {
    if (at === undefined) return setShown(value);
    const steps = Math.min(MOST_COUNT_STEPS, Math.ceil(Math.abs(value - shown)));
    const wait = Math.max(0, at - performance.now());
    const timers = Array.from({ length: steps }, (_, step) =>
      setTimeout(
        () => setShown(value - Math.round(((value - shown) * (steps - step - 1)) / steps)),
        wait + step * COUNT_STEP_MS,
      ),
    );
    return () => {
      timers.forEach(clearTimeout);
      setShown(value);
    };
  }, [value, at]);
  return <>{number(at === undefined ? value : shown)}</>;
}
