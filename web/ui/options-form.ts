import { css, html, nothing } from 'lit';
import { namedChoices } from '../engine/choice-names.ts';
import { applicableOptions } from '../engine/defaults.ts';
import type { CommandName } from '../engine/engine.ts';
import { areEqual } from '../engine/records.ts';
import type { OptionSpec, OptionValue } from '../engine/specs.ts';
import { type Choice, checkbox, errorOf, field, selectField, typed } from './controls.ts';
import { define, ExprismElement } from './element.ts';
import { baseStyles } from './styles.ts';

function parse(text: string, { type }: OptionSpec): OptionValue | undefined {
  if (text.trim() === '') return undefined;
  if (type === 'text') return text.trim();
  if (type === 'texts')
    return text
      .split(/[,;\n]/)
      .map((part) => part.trim())
      .filter(Boolean);
  return type === 'numbers'
    ? text
        .split(/[,;\s]+/)
        .filter(Boolean)
        .map(Number)
    : Number(text);
}

/** A command's options as a form. Emits `options-change` with what changed; undefined is the default. Children come first. */
export class OptionsForm extends ExprismElement {
  static override properties = {
    command: {},
    values: { attribute: false },
    omit: { attribute: false },
    columns: { attribute: false },
    refusal: { state: true },
  };
  static override styles = [
    baseStyles,
    css`
      .choices { max-height: 112px; overflow-y: auto; padding: 4px 8px; border: 1px solid var(--line); border-radius: 6px; }
      @media print { :host { display: none; } }
    `,
  ];

  declare command: CommandName;
  declare values: Record<string, unknown> | undefined;
  declare omit: string[] | undefined;
  /** The clinical columns on offer. */
  declare columns: string[] | undefined;
  declare private refusal: string | undefined;

  override render() {
    const shown = applicableOptions(this.command, this.values).filter(({ name }) => !this.omit?.includes(name));
    const advanced = shown.filter((spec) => spec.advanced);
    const changed = shown.filter((spec) => !areEqual(this.#valueOf(spec), spec.default));
    const reset = () => this.#change(Object.fromEntries(changed.map(({ name }) => [name, undefined])));
    return html`
      <div class="stack tight">
        <div class="fields"><slot></slot>${shown.filter((spec) => !spec.advanced).map((spec) => this.#control(spec))}</div>
        ${advanced.length > 0 ? html`<details><summary>More options</summary><div class="fields">${advanced.map((spec) => this.#control(spec))}</div></details>` : nothing}
        ${errorOf(this.refusal)}
        ${changed.length > 0 ? html`<div><button class="quiet" @click=${reset}>Back to the defaults</button></div>` : nothing}
      </div>`;
  }

  #valueOf(spec: OptionSpec): OptionValue {
    return (this.values?.[spec.name] as OptionValue | undefined) ?? spec.default;
  }

  #change(changes: Record<string, unknown>): void {
    this.refusal = undefined;
    this.emit('options-change', changes);
  }

  #control(spec: OptionSpec) {
    const { label, help, type } = spec;
    const value = this.#valueOf(spec);
    const set = (next: OptionValue | undefined) =>
      this.#change({ [spec.name]: areEqual(next, spec.default) ? undefined : next });
    const unset: Choice<string> = ['', spec.column ? '–' : 'Automatic'];

    if (type === 'boolean') {
      const choices = [...(spec.nullable ? [unset] : []), ['true', 'Yes'], ['false', 'No']] as Choice<string>[];
      return selectField(label, choices, String(value ?? ''), (next) => set(next ? next === 'true' : undefined), help);
    }
    if (type === 'choice' || (spec.column && type === 'text')) {
      const choices = [
        ...(spec.nullable || spec.column ? [unset] : []),
        ...(spec.choices ? namedChoices(spec) : (this.columns ?? [])),
      ];
      return selectField(label, choices, String(value ?? ''), (next) => set(next || undefined), help);
    }
    if (spec.column) {
      const picked = (value ?? []) as string[];
      const toggle = (name: string) => (on: boolean) =>
        set(on ? [...picked, name] : picked.filter((each) => each !== name));
      return html`<div class="field" role="group" aria-label=${label}><span>${label}</span>
        <div class="choices">${this.columns?.map((name) => checkbox(name, picked.includes(name), toggle(name)))}</div><small>${help}</small></div>`;
    }
    const text = Array.isArray(value) ? value.join(', ') : String(value ?? '');
    const onChange = (event: Event) => {
      const box = event.target as HTMLInputElement;
      const parsed = parse(typed(event), spec);
      const isNumbers = type !== 'numbers' || !parsed || (parsed as number[]).every(Number.isFinite);
      const refusal = box.validationMessage || (isNumbers ? '' : 'Type numbers, separated by commas.');
      this.refusal = refusal ? `${label} stays ${text || 'as it was'}. ${refusal}` : undefined;
      // A box never shows a value that is not in use.
      if (refusal || parsed === undefined) box.value = refusal ? text : String(spec.default ?? '');
      if (!refusal) set(parsed);
    };
    const input = html`<input type=${type === 'integer' || type === 'number' ? 'number' : 'text'} step=${type === 'integer' ? 1 : 'any'}
      min=${spec.minimum ?? nothing} max=${spec.maximum ?? nothing} placeholder=${spec.nullable ? 'Automatic' : ''}
      .value=${text} @change=${onChange}>`;
    return field(label, input, help);
  }
}

define('exprism-options', OptionsForm);
