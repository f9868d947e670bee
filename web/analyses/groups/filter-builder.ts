import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ColumnSummary } from '../../engine/generated/commands.ts';
import { counted, number } from '../../plot/words.ts';
import { withGroup } from '../../study/kept-groups.ts';
import { type Choice, checkbox, errorOf, select, typed } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { View } from '../kit/view.ts';

interface Condition {
  column: string;
  sign: string;
  values: string[];
}

const equalities: Choice<string>[] = [
  ['=', 'is'],
  ['!=', 'is not'],
];
const comparisons: Choice<string>[] = [
  ['>=', 'is at least'],
  ['>', 'is above'],
  ['<=', 'is at most'],
  ['<', 'is below'],
];
const mostTicks = 24;

const hasFewLevels = ({ levelCount, levels }: ColumnSummary) => levelCount <= mostTicks && levels.length === levelCount;
const startOn = (column: ColumnSummary): Condition => ({
  column: column.name,
  sign: column.numeric && !hasFewLevels(column) ? '>=' : '=',
  values: [],
});

/** Builds a group from conditions on clinical columns, counting its samples as it goes. */
export class FilterBuilder extends View {
  static override properties = { conditions: { state: true }, match: { state: true }, name: { state: true } };
  static override styles = [
    baseStyles,
    css`.values { flex: 1; gap: 4px 16px; } li + li { margin-top: 8px; } ul { padding: 0; list-style: none; }`,
  ];

  declare private conditions: Condition[] | undefined;
  declare private match: 'all' | 'any' | undefined;
  declare private name: string | undefined;

  override render() {
    const { session } = this;
    const [first] = session.columns;
    if (!first) return html`<p class="empty">Drop a clinical table to build groups from its columns.</p>`;
    const conditions = this.conditions ?? [startOn(first)];
    const change = (next: Condition[]) => {
      this.conditions = next;
    };
    const onMatch = (match: 'all' | 'any') => {
      this.match = match;
    };
    const rows = conditions.map((condition, index) =>
      this.#row(condition, (next) => change(next ? conditions.with(index, next) : conditions.toSpliced(index, 1))),
    );
    return html`<section class="card stack">
      <h2>Build a group</h2>
      <div class="row">Samples that meet ${select('Must meet', ['all', 'any'], this.match ?? 'all', onMatch)} of these conditions:</div>
      <ul>${rows}</ul>
      <div><button @click=${() => change([...conditions, startOn(first)])}>Add a condition</button></div>
      ${this.#outcome(conditions.filter(({ values }) => values.length > 0))}
    </section>`;
  }

  #row(condition: Condition, replace: (next?: Condition) => void) {
    const { columns } = this.session;
    const column = columns.find(({ name }) => name === condition.column);
    if (!column) return nothing;
    const { sign, values } = condition;
    const isTicked = (each: string) => hasFewLevels(column) && each.match(/^!?=$/) !== null;
    const tick = (level: string) =>
      checkbox(level, values.includes(level), (on) =>
        replace({ ...condition, values: on ? [...values, level] : values.filter((each) => each !== level) }),
      );
    const onType = (event: Event) => replace({ ...condition, values: [typed(event)].filter((text) => text.trim()) });
    return html`<li class="row">
      ${select(
        'Column',
        columns.map(({ name }) => name),
        column.name,
        (name) => replace(startOn(columns.find((each) => each.name === name) ?? column)),
      )}
      ${select('Test', column.numeric ? [...comparisons, ...equalities] : equalities, sign, (next) => replace({ ...condition, sign: next, values: isTicked(next) === isTicked(sign) ? values : [] }))}
      <div class="row values">${
        isTicked(sign)
          ? [...column.levels, ...(column.missing > 0 ? ['missing'] : [])].map(tick)
          : html`<input type="text" aria-label="Value of ${column.name}" inputmode=${column.numeric ? 'decimal' : 'text'} .value=${live(values[0] ?? '')} @input=${onType}>`
      }</div>
      <button class="quiet" aria-label="Remove the condition on ${column.name}" @click=${() => replace()}>Remove</button>
    </li>`;
  }

  #outcome(conditions: Condition[]) {
    if (conditions.length === 0)
      return html`<p class="help">Tick or type a value to see how many samples it takes in.</p>`;
    const { session } = this;
    const where = conditions.map(({ column, sign, values }) => `${column} ${sign} ${values.join(' | ')}`);
    const step = {
      id: this.ownId('filter'),
      command: 'filter',
      options: { where, match: this.match },
    } as const;
    const result = session.need(step);
    const found = result?.groups[0];
    const group = found?.samples.length ? { ...found, name: this.name?.trim() || found.name } : undefined;
    const onName = (event: Event) => {
      this.name = typed(event);
    };
    const keep = () => {
      if (group) void session.edit((study) => withGroup(study, group));
      this.name = this.conditions = undefined;
    };
    return html`
      ${errorOf(session.request(step).error?.message)}
      <p class="finding" role="status">${result ? html`${number(found?.samples.length)} of ${counted(result.total, 'sample')}. <span class="help">${result.notes.join(' ')}</span>` : '…'}</p>
      <div class="row">
        <input type="text" size="36" aria-label="Name of the group" placeholder=${found?.name ?? 'Name'} .value=${this.name ?? ''} @input=${onName}>
        <button class="primary" ?disabled=${!group} @click=${keep}>Keep this group</button>
        <button ?disabled=${!group} @click=${() => group && session.select(group.samples, group.name, group.population)}>Select its samples</button>
      </div>`;
  }
}

define('exprism-filter-builder', FilterBuilder);
