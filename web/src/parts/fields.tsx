/** Controls, each with its label. */
import type { ComponentChildren, JSX } from "preact";

interface Bound {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export type Choice = readonly [value: string, label: string];

export function TextField({
  label,
  value,
  onChange,
  kind,
}: Bound & { kind?: "number" | "wide" }): JSX.Element {
  return (
    <label class={`field ${kind ?? ""}`}>
      <span>{label}</span>
      <input
        value={value}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function SelectField({
  label,
  value,
  onChange,
  children,
}: Bound & { children: ComponentChildren }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {children}
      </select>
    </label>
  );
}

export function ChoiceField({
  choices,
  ...bound
}: Bound & { choices: readonly Choice[] }): JSX.Element {
  return (
    <SelectField {...bound}>
      {choices.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}

export function CheckField({ label, value, onChange }: Bound): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={Boolean(value)}
        onChange={(event) => onChange(event.currentTarget.checked ? "1" : "")}
      />
      {label}
    </label>
  );
}

export function Button(props: {
  label: string;
  onClick: () => void;
  disabled?: boolean;
}): JSX.Element {
  return (
    <button type="button" disabled={props.disabled} onClick={props.onClick}>
      {props.label}
    </button>
  );
}

export function Controls(props: {
  onSubmit?: () => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit?.();
      }}
    >
      {props.children}
    </form>
  );
}
