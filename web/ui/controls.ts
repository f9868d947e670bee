// Small templates that every view uses.
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { live } from 'lit/directives/live.js';
import type { Figure } from '../plot/figure.ts';
import type { Table } from '../plot/table.ts';
import { counted } from '../plot/words.ts';
import './figure-element.ts';
import './table-element.ts';

/** A value, or a value and its label. */
export type Choice<Value extends string> = Value | readonly [value: Value, label: string];

const pairOf = <Value extends string>(choice: Choice<Value>) =>
  typeof choice === 'string' ? ([choice, choice] as const) : choice;

export const typed = (event: Event) => (event.target as HTMLInputElement).value;

export const field = (label: string, control: TemplateResult, help?: string) =>
  html`<div class="field"><label class="field"><span>${label}</span>${control}</label>${help ? html`<small>${help}</small>` : nothing}</div>`;

type Pairs = (readonly [value: string, text: string])[];

const optionsPerFrame = 250;

/** Fills a menu directly, and a long one over several frames: a cohort's samples would hold up the page. */
const options = directive(
  class extends Directive {
    #held = '';
    #nextFrame = 0;

    render(_pairs: Pairs, _current: string | undefined) {
      return noChange;
    }

    override update({ element }: ElementPart, [pairs, current]: [Pairs, string | undefined]) {
      const menu = element as HTMLSelectElement;
      const wanted = JSON.stringify(pairs);
      if (wanted !== this.#held) menu.replaceChildren();
      this.#held = wanted;
      const chosen = Math.max(
        0,
        pairs.findIndex(([value]) => value === current),
      );
      const fill = () => {
        const next = pairs.slice(menu.length, menu.length + optionsPerFrame);
        menu.append(...next.map(([value, text]) => new Option(text, value)));
        if (menu.selectedIndex !== chosen) menu.selectedIndex = chosen;
        menu.setAttribute('aria-busy', String(menu.length < pairs.length));
        if (menu.length < pairs.length) this.#nextFrame = requestAnimationFrame(fill);
      };
      cancelAnimationFrame(this.#nextFrame);
      fill();
      return noChange;
    }
  },
);

export function select<Value extends string>(
  label: string,
  choices: readonly Choice<Value>[],
  current: string | undefined,
  onChange: (value: Value) => void,
) {
  return html`<select aria-label=${label} @change=${(event: Event) => onChange(typed(event) as Value)}
    ${options(choices.map(pairOf), current)}></select>`;
}

export function selectField<Value extends string>(
  label: string,
  choices: readonly Choice<Value>[],
  current: string | undefined,
  onChange: (value: Value) => void,
  help?: string,
) {
  return field(label, select(label, choices, current, onChange), help);
}

export function slider(
  label: string,
  range: { min: number; max: number; step?: number },
  value: number,
  onInput: (value: number) => void,
  help?: string,
) {
  const control = html`<input type="range" min=${range.min} max=${range.max} step=${range.step ?? 'any'} .value=${live(String(value))}
    @input=${(event: Event) => onInput(Number(typed(event)))}>`;
  return field(label, control, help);
}

export const checkbox = (label: string, checked: boolean, onChange: (checked: boolean) => void) =>
  html`<label class="row" style="flex-wrap:nowrap"><input type="checkbox" .checked=${live(checked)}
    @change=${(event: Event) => onChange((event.target as HTMLInputElement).checked)}>${label}</label>`;

export function tabs<Value extends string>(
  label: string,
  choices: readonly Choice<Value>[],
  current: string,
  onChange: (value: Value) => void,
) {
  return html`<div class="tabs" role="group" aria-label=${label}>${choices
    .map(pairOf)
    .map(
      ([value, text]) =>
        html`<button aria-pressed=${value === current} @click=${() => onChange(value)}>${text}</button>`,
    )}</div>`;
}

export const notesOf = (notes: readonly string[]) =>
  notes.length === 0
    ? nothing
    : html`<details><summary>${counted(notes.length, 'note')} on what was assumed or left out</summary>
        <ul class="muted">${notes.map((note) => html`<li>${note}</li>`)}</ul></details>`;

export const errorOf = (message: string | undefined) =>
  message ? html`<p class="error" role="alert">${message}</p>` : nothing;

export const figureOf = (figure: Figure | undefined) =>
  figure ? html`<exprism-figure .figure=${figure}></exprism-figure>` : nothing;

export const tableOf = (table: Table | undefined) =>
  table ? html`<exprism-table .table=${table}></exprism-table>` : nothing;
