// The one chooser of variables: a clinical column, a gene, a signature, a principal component, an activity or a score.
import { css, html, nothing } from 'lit';
import { asError, type ExprismError } from '../../engine/errors.ts';
import type { VariableSet } from '../../engine/generated/commands.ts';
import type { Session } from '../../study/session.ts';
import { variableLabel, variableSources } from '../../study/variables.ts';
import { errorOf, typed } from '../../ui/controls.ts';
import { define, ExprismElement } from '../../ui/element.ts';
import { baseStyles } from '../../ui/styles.ts';

const mostOfKind = 30;
const components = ['PC1', 'PC2', 'PC3'];

/** Emits `choose` with the new list of names, each of which was found and means one thing only. */
export class VariableField extends ExprismElement {
  static override properties = {
    label: {},
    help: {},
    names: { attribute: false },
    many: { type: Boolean },
    text: { state: true },
    failure: { state: true },
    isChecking: { state: true },
  };
  static override styles = [
    baseStyles,
    css`
      .row { gap: 4px; margin-top: 2px; }
      .chip { min-height: 24px; padding: 0 8px; border-color: transparent; background: var(--tint); font-size: 13px; overflow-wrap: anywhere; }
      .error { padding: 6px 10px; font-size: 13px; }
    `,
  ];

  declare label: string;
  declare help: string | undefined;
  declare names: string[];
  declare many: boolean;
  /** Undefined until the box is first used. */
  declare private text: string | undefined;
  declare private failure: ExprismError | undefined;
  declare private isChecking: boolean;

  get #session(): Session {
    return this.nearestSession as Session;
  }

  override render() {
    const onInput = (event: Event) => {
      this.text = typed(event);
      this.failure = undefined;
    };
    const drop = (name: string) =>
      this.emit(
        'choose',
        this.names.filter((each) => each !== name),
      );
    const chips = this.names.map(
      (name) =>
        html`<button class="chip" title=${name} aria-label="Remove ${variableLabel(name)} from ${this.label}" @click=${() => drop(name)}>${variableLabel(name)} ×</button>`,
    );
    return html`<div class="field" aria-busy=${this.isChecking ?? false}>
      <span>${this.label}</span>
      <input type="text" list="offered" aria-label=${this.label} autocomplete="off" spellcheck="false"
        placeholder=${this.#session.has('prepared') ? 'Gene, signature or column' : 'Column'} .value=${this.text ?? ''}
        @focus=${onInput} @input=${onInput} @change=${(event: Event) => this.#check(typed(event).trim())}>
      <datalist id="offered">${this.#offered().map(([name, kind]) => html`<option value=${name}>${kind}</option>`)}</datalist>
      ${chips.length > 0 ? html`<div class="row">${chips}</div>` : nothing}
      ${this.#problem()}
      ${this.help ? html`<small>${this.help}</small>` : nothing}
    </div>`;
  }

  #problem() {
    const answers = this.failure?.question?.answers;
    if (!answers) return errorOf(this.failure?.message);
    return html`<div class="stack tight" role="group" aria-label="Question"><p role="alert">${this.failure?.question?.text}</p>
      ${answers.map(({ label, preview, options }) => html`<button title=${preview} @click=${() => this.#accept([String(options.variable)])}>${label}</button>`)}</div>`;
  }

  /** Other analyses' variables are offered once those have run: typing should not start them. */
  #offered(): (readonly [name: string, kind: string])[] {
    const session = this.#session;
    if (this.text === undefined) return [];
    const wanted = this.text.trim().toLowerCase();
    const some = (names: string[], kind: string) =>
      names
        .filter((name) => name.toLowerCase().includes(wanted) && !this.names.includes(name))
        .slice(0, mostOfKind)
        .map((name) => [name, kind] as const);
    const columns = some(
      session.columns.map(({ name }) => name),
      'column',
    );
    if (!session.has('prepared')) return columns;
    const { genes = [] } = session.need({ id: '~gene-names', command: 'slice', inputs: { samples: [] } }) ?? {};
    const sets = [...new Set(Object.values(variableSources))].flatMap(
      (command) =>
        session.pipeline.peek<{ variables: VariableSet[] }>(session.analysisFor({ command }).id)?.variables ?? [],
    );
    return [
      ...columns,
      ...some(wanted ? genes.filter((gene) => gene.toLowerCase().startsWith(wanted)).sort() : [], 'gene'),
      ...sets.flatMap(({ kind, names }) =>
        some(
          names.map((name) => `${kind}:${name}`),
          kind,
        ),
      ),
      ...some(components, 'principal component'),
    ];
  }

  /** Only a name that works reaches the study. */
  async #check(text: string): Promise<void> {
    const session = this.#session;
    if (!text) return;
    const columnCalled = (name: string) =>
      session.columns.find((column) => column.name.toLowerCase() === name.trim().toLowerCase())?.name;
    const columns = columnCalled(text)
      ? [columnCalled(text)]
      : this.many
        ? text.split(',').map(columnCalled)
        : [undefined];
    const areColumns = columns.every((name) => name !== undefined);
    this.isChecking = true;
    try {
      if (areColumns && (columns.length > 1 || !session.has('prepared'))) return this.#accept(columns);
      if (!session.has('prepared')) throw new Error(`There is no column "${text}". A gene needs an expression matrix.`);
      const { id } = session.stepOf({ id: '~variable-typed', command: 'sampleTrack', inputs: { name: text } });
      const { name } = await session.pipeline.result<'sampleTrack'>(id);
      this.#accept([name.toLowerCase() === text.toLowerCase() ? name : text]);
    } catch (error) {
      this.failure = asError(error);
    } finally {
      this.isChecking = false;
    }
  }

  #accept(names: string[]): void {
    this.text = '';
    this.failure = undefined;
    this.emit('choose', this.many ? [...new Set([...this.names, ...names])] : names);
  }
}

define('exprism-variable-field', VariableField);

export const variableField = (
  label: string,
  names: string[],
  onChange: (names: string[]) => void,
  { many = false, help = '' } = {},
) =>
  html`<exprism-variable-field .label=${label} .names=${names} ?many=${many} .help=${help}
    @choose=${({ detail }: CustomEvent<string[]>) => onChange(detail)}></exprism-variable-field>`;
