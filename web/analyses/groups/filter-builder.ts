import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ColumnSummary } from '../../engine/generated/commands.ts';
import { counted, number } from '../../plot/words.ts';
import { withGroup } from '../../study/kept-groups.ts';
import { variableLabel } from '../../study/variables.ts';
import { type Choice, checkbox, errorOf, select, typed } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { variableField } from '../kit/variable-field.ts';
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

type Offered = Pick<ColumnSummary, 'name' | 'numeric' | 'levels' | 'levelCount' | 'missing'>;

const hasFewLevels = ({ levelCount, levels }: Offered) => levelCount <= mostTicks && levels.length === levelCount;
const startOn = (column: Offered): Condition => ({
  column: column.name,
  sign: column.numeric && !hasFewLevels(column) ? '>=' : '=',
  values: [],
});

/** Builds a group from conditions on any variables, counting its samples as it goes. */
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
    const conditions = this.conditions ?? (first ? [startOn(first)] : []);
    const change = (next: Condition[]) => {
      this.conditions = next;
    };
    const add = ([name = '']: string[]) => {
      const column = this.#columnCalled(name);
      const added = Number.isFinite(column.levelCount)
        ? { ...startOn(column), column: name }
        : { column: name, sign: '>', values: ['median'] };
      change([...conditions.filter(({ values }) => values.length > 0), added]);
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
      ${first ? html`<div><button @click=${() => change([...conditions, startOn(first)])}>Add a condition</button></div>` : nothing}
      <div class="fields">${variableField('Add one on any variable', [], add, { help: 'Compare it with a number, or with "median".' })}</div>
      ${this.#outcome(conditions.filter(({ values }) => values.length > 0))}
    </section>`;
  }

  /** Any other variable is taken for a number with many values. */
  #columnCalled(name: string): Offered {
    const column = this.session.columns.find((each) => each.name === name.replace(/^column:/, ''));
    return column ?? { name, numeric: true, levels: [], levelCount: Number.POSITIVE_INFINITY, missing: 0 };
  }

  #row(condition: Condition, replace: (next?: Condition) => void) {
    const { columns } = this.session;
    const column = this.#columnCalled(condition.column);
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
        [...new Set([...columns, column].map(({ name }) => name))].map((name) => [name, variableLabel(name)] as const),
        column.name,
        (name) => replace(startOn(this.#columnCalled(name))),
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
