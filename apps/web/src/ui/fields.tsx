import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface TextFieldProps extends FieldProps<string> {
  readonly placeholder?: string | undefined;
  readonly hint?: string | undefined;
  readonly unlabelled?: boolean;
  /** It takes rules text, not words. */
  readonly code?: boolean;
  readonly required?: boolean;
  readonly autofocus?: boolean;
}

export function TextField(props: TextFieldProps): VNode {
  const { label, value, onChange, hint, unlabelled, code, ...attributes } = props;
  const id = useId();
  return (
    <div class="field">
      <label class={unlabelled ? "unseen" : "field-label"} for={id}>
        {label}
      </label>
      <input
        {...attributes}
        id={id}
        pattern={props.required ? ".*\\S.*" : undefined}
        class={code ? "mono" : undefined}
        value={value}
        aria-describedby={hint ? `${id}-hint` : undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {hint && (
        <span id={`${id}-hint`} class="soft small">
          {hint}
        </span>
      )}
    </div>
  );
}

interface SearchProps extends FieldProps<string> {
  readonly placeholder?: string;
  readonly class?: string;
}

export function SearchField({ label, onChange, ...attributes }: SearchProps): VNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      {...attributes}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** A value alone is its own label. */
type Choice<Value extends string> = Value | readonly [value: Value, label: string];

interface ChoiceProps<Value extends string> extends FieldProps<Value> {
  readonly choices: readonly Choice<Value>[];
}

function labelled<Value extends string>(
  choices: readonly Choice<Value>[],
): (readonly [Value, string])[] {
  return choices.map((choice) => (typeof choice === "string" ? [choice, choice] : choice));
}

export function SelectField<Value extends string>(
  props: ChoiceProps<Value> & { readonly unlabelled?: boolean },
): VNode {
  const { label, value, choices, onChange, unlabelled } = props;
  const id = useId();
  return (
    <div class="field">
      <label class={unlabelled ? "unseen" : "field-label"} for={id}>
        {label}
      </label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {optionsOf(choices)}
      </select>
    </div>
  );
}

interface PickerProps {
  readonly label: string;
  readonly prompt: string;
  readonly required?: boolean;
  readonly onPick: (value: string) => void;
  readonly children: ComponentChildren;
}

/** A menu that holds no value: after each pick it shows its prompt again. */
export function Picker({ label, prompt, required, onPick, children }: PickerProps): VNode {
  return (
    <select
      aria-label={label}
      value=""
      required={required}
      onChange={({ currentTarget }) => {
        onPick(currentTarget.value);
        currentTarget.value = "";
      }}
    >
      <option value="">{prompt}</option>
      {children}
    </select>
  );
}

export function optionsOf(choices: readonly Choice<string>[]): VNode[] {
  return labelled(choices).map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
}

export function Switch<Value extends string>(props: ChoiceProps<Value>): VNode {
  const { label, value, choices, onChange } = props;
  return (
    <fieldset class="switch" aria-label={label}>
      {labelled(choices).map(([each, text]) => (
        <button
          key={each}
          type="button"
          aria-pressed={each === value}
          onClick={() => onChange(each)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Check({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
