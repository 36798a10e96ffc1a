// Form controls with their labels.
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { attempt } from "../state/actions";

export type Option = [value: string, text: string];

interface Labelled<Kind> {
  id?: string;
  label: string;
  value: Kind;
  set: (value: Kind) => void;
}

export function Field({
  label,
  children,
  inline,
}: {
  label: string;
  children: ComponentChildren;
  inline?: boolean;
}): JSX.Element {
  return (
    <label class={inline ? "inline" : "field"}>
      <span>{label}</span>
      {children}
    </label>
  );
}

export type SelectProps = Labelled<string> & { options: Option[]; class?: string };

export function Select({ label, value, set, options, ...rest }: SelectProps): JSX.Element {
  const all = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  return (
    <select {...rest} aria-label={label} value={value} onChange={(event) => set(event.currentTarget.value)}>
      {all.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}

type InputProps = Labelled<string> &
  Pick<JSX.IntrinsicElements["input"], "min" | "max" | "step" | "placeholder" | "maxLength" | "readOnly" | "class">;

/** While it has the focus it shows what was typed, even if `value` is a tidied form of that. */
export function Input({ label, value, set, numeric, ...rest }: InputProps & { numeric?: boolean }): JSX.Element {
  const typed = useRef<string>();
  const take = (text: string): void => set((typed.current = text));
  return (
    <input
      {...rest}
      type={numeric ? "number" : "text"}
      aria-label={label}
      value={typed.current ?? value}
      onInput={(event) => take(event.currentTarget.value)}
      onBlur={() => (typed.current = undefined)}
    />
  );
}

export function Check({ id, label, value, set }: Labelled<boolean>): JSX.Element {
  return (
    <label class="inline">
      <input id={id} type="checkbox" checked={value} onChange={(event) => set(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function FileButton({
  id,
  label,
  use,
  multiple,
}: {
  id: string;
  label: string;
  use: (files: File[]) => Promise<void>;
  multiple?: boolean;
}): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    input.value = ""; // so that the same file can be picked again
    if (files.length > 0) attempt(use(files));
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        id={id}
        ref={picker}
        type="file"
        hidden
        multiple={multiple}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
