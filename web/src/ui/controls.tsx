// The site's controls.

import type {
  ButtonHTMLAttributes,
  ComponentChildren,
  FormHTMLAttributes,
  InputHTMLAttributes,
} from "preact";
import { useId } from "preact/hooks";
import { nearestIn, type Range, wholeNumberIn, withNumber } from "../text/typed";

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** A double click acts once. With none, the button submits its form. */
  onPress?: () => unknown;
  /** The letter key that presses it. */
  shortcut?: string;
  /** It takes no press just now, but keeps the focus, which a disabled button would drop. */
  busy?: boolean;
}

export function Button({ onPress, shortcut, busy, ...rest }: ButtonProps) {
  function press(event: MouseEvent) {
    if (busy || event.detail > 1) event.preventDefault();
    else onPress?.();
  }
  return (
    <button
      type={onPress ? "button" : "submit"}
      aria-keyshortcuts={shortcut}
      aria-disabled={busy || undefined}
      onClick={press}
      {...rest}
    />
  );
}

export function Form({
  onSend,
  ...rest
}: FormHTMLAttributes<HTMLFormElement> & { onSend: () => unknown }) {
  function send(event: Event) {
    event.preventDefault();
    onSend();
  }
  return <form onSubmit={send} {...rest} />;
}

type TextBoxProps = InputHTMLAttributes<HTMLInputElement> & {
  value: string;
  onText: (text: string) => unknown;
};

export const TextBox = ({ onText, ...rest }: TextBoxProps) => (
  <input
    autocomplete="off"
    spellcheck={false}
    onInput={(event) => onText(event.currentTarget.value)}
    {...(rest as object)}
  />
);

const ARROWS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1 };

/** What is typed is left alone. It is a text box, because a browser's own would read "7,5" as 75. */
export function NumberBox({
  range,
  onEnter,
  read = wholeNumberIn,
  ...box
}: TextBoxProps & { range: Range; onEnter?: () => unknown; read?: typeof wholeNumberIn }) {
  function onKey(event: KeyboardEvent) {
    const direction = ARROWS[event.key];
    if (event.isComposing || !(direction || (onEnter && event.key === "Enter"))) return;
    event.preventDefault(); // or Enter would also press whatever takes focus next
    if (!direction) return onEnter?.();
    const typed = read(box.value);
    const stepped = nearestIn(range, (typed ?? 0) + direction * (range.step ?? 1));
    box.onText(typed === null ? `${stepped}` : withNumber(box.value, stepped));
  }
  return <TextBox inputmode="numeric" onKeyDown={onKey} {...box} />;
}

interface CheckProps {
  checked: boolean;
  onCheck: (checked: boolean) => unknown;
  children: ComponentChildren;
  id?: string;
  disabled?: boolean;
  /** Makes it a radio button of this group. */
  name?: string;
  role?: "switch";
  shortcut?: string;
  "aria-describedby"?: string;
}

export const Check = ({ onCheck, children, shortcut, ...rest }: CheckProps) => (
  <label class="check" data-key={shortcut}>
    <input
      type={rest.name ? "radio" : "checkbox"}
      autocomplete="off"
      aria-keyshortcuts={shortcut}
      onChange={(event) => onCheck(event.currentTarget.checked)}
      {...(rest as object)}
    />
    <span>{children}</span>
  </label>
);

interface ChoiceProps<T> {
  /** Each value with its words. */
  options: readonly (readonly [T, string])[];
  value: T | null;
  onChoose: (value: T) => unknown;
  id?: string;
}

export function Select<T>({
  options,
  value,
  onChoose,
  ...rest
}: ChoiceProps<T> & { disabled?: boolean; "aria-describedby"?: string }) {
  return (
    <select
      autocomplete="off"
      value={`${value}`}
      onChange={(event) => onChoose(options[event.currentTarget.selectedIndex][0])}
      {...rest}
    >
      {options.map(([each, words]) => (
        <option key={each} value={`${each}`}>
          {words}
        </option>
      ))}
    </select>
  );
}

/** A few choices side by side, of which one is on. */
export function Pills<T>({
  label,
  options,
  value,
  onChoose,
  id,
}: ChoiceProps<T> & { label: string }) {
  const group = useId();
  return (
    <fieldset class="pills" id={id} aria-label={label}>
      {options.map(([each, words]) => (
        <label key={each}>
          <input
            type="radio"
            name={group}
            autocomplete="off"
            checked={each === value}
            onChange={() => onChoose(each)}
          />
          {words}
        </label>
      ))}
    </fieldset>
  );
}

/** Why what was entered cannot be used. It is read out as soon as it appears. */
export const Problem = ({ id, children }: { id?: string; children: ComponentChildren }) => (
  <p id={id} class="problem" aria-live="assertive">
    {children}
  </p>
);
