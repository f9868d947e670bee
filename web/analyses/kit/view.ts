import { html, noChange, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { applicableOptions } from '../../engine/defaults.ts';
import type { CommandName, ResultOf } from '../../engine/engine.ts';
import { asError, type ExprismError } from '../../engine/errors.ts';
import { followedOptionsOf, groupsId, optionsOf } from '../../study/analyses.ts';
import type { ViewState, Wanted } from '../../study/definition.ts';
import { withAnalysis, withOptions, withSource } from '../../study/edits.ts';
import { outcomeOptionsOf } from '../../study/outcome.ts';
import type { Outcome } from '../../study/runs.ts';
import type { Request, Session } from '../../study/session.ts';
import type { Analysis, GroupSource, Options } from '../../study/study.ts';
import { takesVariables } from '../../study/variables.ts';
import { figureOf, notesOf, selectField, tableOf } from '../../ui/controls.ts';
import { ExprismElement } from '../../ui/element.ts';
import { variableField } from './variable-field.ts';
import '../../ui/options-form.ts';
import '../../ui/status.ts';
import { type Presentation, present } from './presenter.ts';
import { problemOf } from './problem.ts';
import { type Shown, shownOf } from './shown.ts';

const presented = new WeakMap<object, Outcome<Shown>>();
let viewsMade = 0;

const everything = (shown: Shown) => [shown.figures().map(figureOf), shown.tables().map(tableOf)];

/** A view of a session. Drawing only reads the study and its results; a user's action is what changes them. */
export abstract class View extends ExprismElement {
  readonly #serial = ++viewsMade;
  readonly #queries = new Set<string>();
  readonly #memos = new Map<string, { inputs: unknown[]; value: unknown }>();
  #focused: Element | null | undefined;

  protected get session(): Session {
    return this.nearestSession as Session;
  }

  /** The id of a query that only serves this view: it stays out of the study, and is freed with the view. */
  protected ownId(name: string): string {
    const id = `~${this.#serial}-${name}`;
    this.#queries.add(id);
    return id;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const id of this.#queries) this.session?.pipeline.remove(id);
  }

  override shouldUpdate(): boolean {
    return this.isConnected && this.nearestSession !== undefined;
  }

  /** A control inside an outdated result loses the focus while that is inert, and gets it back here. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (focused?.closest('[inert]')) this.#focused = focused;
    if (!this.#focused || this.#focused.closest('[inert]')) return;
    if (document.activeElement === document.body) (this.#focused as HTMLElement).focus({ preventScroll: true });
    this.#focused = undefined;
  }

  /** Makes a value again only when one of its inputs is another object. Figures and tables redraw only then. */
  memo<Value>(name: string, inputs: unknown[], make: () => Value): Value {
    const known = this.#memos.get(name);
    if (known?.inputs.length === inputs.length && known.inputs.every((input, index) => input === inputs[index])) {
      return known.value as Value;
    }
    const value = make();
    this.#memos.set(name, { inputs, value });
    return value;
  }

  /** As `memo`, for a value that takes time. The view draws again when it is there. */
  protected awaited<Value>(name: string, inputs: unknown[], make: () => Promise<Value>): Outcome<Value> {
    return this.memo(name, inputs, () => this.#outcomeOf(make(), () => this.requestUpdate()));
  }

  /** Renders a result. Until it is there the last one stays, dimmed and inert, under the progress. */
  protected when<Name extends CommandName>(
    request: Request<Name>,
    render: (result: ResultOf<Name>) => unknown,
  ): TemplateResult {
    const { value, error } = this.session.request(request);
    return this.outcome(error, value && render(value));
  }

  /** As `when`, with the presenter's output too. By default: its summary, figures, tables and notes. */
  protected presenting<Name extends CommandName>(
    request: Request<Name>,
    render: (shown: Shown, result: ResultOf<Name>) => unknown = everything,
  ): TemplateResult {
    const { shown, result, error } = this.shown(request);
    const content =
      shown && result && html`<p class="finding">${shown.summary}</p>${render(shown, result)}${notesOf(shown.notes)}`;
    return this.outcome(error, content);
  }

  /** A result and its presenter's output, for views that lay them out themselves. */
  protected shown<Name extends CommandName>(
    request: Request<Name>,
  ): { shown?: Shown; result?: ResultOf<Name>; error?: ExprismError } {
    const { session } = this;
    const { value: result, error } = session.request(request);
    if (!result) return { error };
    if (!presented.has(result)) {
      const { id } = session.analysisFor(request);
      const showing = present(session.pipeline, id)
        .then((presentation) => shownOf(presentation as Presentation))
        // Preparing and rendering each get a task of their own, so that neither blocks input for long.
        .finally(() => new Promise((resolve) => setTimeout(resolve)));
      const onSettled = () => {
        // The cohort that it drew from may have been freed meanwhile.
        if (session.pipeline.peek(id) !== result) presented.delete(result);
        session.notify();
      };
      presented.set(result, this.#outcomeOf(showing, onSettled));
    }
    const { value: shown, error: failure } = presented.get(result) ?? {};
    return shown ? { shown, result } : { error: failure };
  }

  /** The options that an analysis runs with, wherever each comes from. */
  protected optionsOf(wanted: Wanted): Options {
    const { session } = this;
    return optionsOf(session.study, session.analysisFor(wanted), session.methods);
  }

  /** An option that is undefined goes back to its default. */
  protected setOptions(wanted: Wanted, changes: Options): void {
    void this.session.edit((study) => withOptions(study, wanted, this.session.methods, changes));
  }

  protected setSource(wanted: Wanted, source: string): void {
    void this.session.edit((study) => withSource(study, wanted, this.session.methods, source));
  }

  /** Adds the analysis to the study if need be, and changes its groups or its inputs. */
  protected setAnalysis(wanted: Wanted, changes: Partial<Analysis> = {}): void {
    void this.session.edit((study) => withAnalysis(study, wanted, this.session.methods, changes));
  }

  /** The analysis's options in a card. `before` holds the view's own fields, such as a choice of inputs. */
  protected optionsFor(wanted: Wanted, { before = nothing as unknown, omit = [] as string[] } = {}): TemplateResult {
    const { session } = this;
    const { options = {} } = session.analysisFor(wanted);
    const followed = followedOptionsOf(wanted, session.methods).filter((name) => !(name in options));
    const values = this.optionsOf(wanted);
    const onChange = ({ detail }: CustomEvent) => this.setOptions(wanted, detail);
    const left = [...omit, ...followed, ...this.omittedOptions(wanted)];
    // Options that may name any variable get the one chooser, in place of a list of columns.
    const ofColumnsOnly = ['response', ...outcomeOptionsOf(wanted.command)];
    const naming = applicableOptions(wanted.command, values).filter(
      ({ name, column, advanced }) =>
        column && !advanced && takesVariables(wanted.command) && ![...left, ...ofColumnsOnly].includes(name),
    );
    const choosers = naming.map(({ name, label, help, type }) => {
      const many = type === 'texts';
      const set = (names: string[]) => this.setOptions(wanted, { [name]: many && names.length > 0 ? names : names[0] });
      return variableField(label, [values[name] || []].flat() as string[], set, { many, help });
    });
    const form = html`<exprism-options class="card" .command=${wanted.command} .values=${values}
      .omit=${[...left, ...naming.map(({ name }) => name)]} .columns=${session.columns.map(({ name }) => name)} @options-change=${onChange}>${before}${choosers}</exprism-options>`;
    // On someone else's page, the result comes first.
    return session.isEmbedded ? html`<details><summary>Options</summary>${form}</details>` : form;
  }

  /** Options that the form leaves out, because they do not apply or the view has its own control for them. */
  protected omittedOptions(_wanted: Wanted): string[] {
    return [];
  }

  /** Fields that choose the groups for every view of groups: from a list, or by typing any variable. */
  protected groupChooser(): TemplateResult {
    const { session } = this;
    const list = selectField(
      'Groups',
      session.groupSets.map(({ id, label }) => [id, label] as const),
      session.chosenGroups?.id,
      (id) => session.choose('groups', id),
      "A method's findings, your own groups, or a variable.",
    );
    const help = session.has('prepared')
      ? 'Such as MKI67, ESR1 + PGR - MKI67, a pasted list of genes, PC1 or age.'
      : '';
    return html`${list}${variableField('Or any variable', [], ([by]) => by && this.chooseVariable(by), { help })}`;
  }

  /** Makes a variable the groups of every view of groups, and may open another page or tab with it. */
  protected chooseVariable(by: string, opening: ViewState = {}): void {
    const { session } = this;
    const view = { ...session.view, ...opening, groups: groupsId({ by }) };
    // The analysis that cuts it is what keeps it in the list of groups.
    void session.edit(
      (study) => withAnalysis(study, { command: 'levels', groups: { by } }, session.methods, { unreported: true }),
      { view },
    );
  }

  /** Whether the groups come from cutting a number. */
  protected isNumber(groups: GroupSource | undefined): boolean {
    if (!groups || !('by' in groups)) return false;
    const column = this.session.columns.find(({ name }) => name === groups.by.replace(/^column:/, ''));
    return !column || (column.numeric && column.levelCount > 5);
  }

  /** The user's pick among names, kept under a key; the first if there is none or it has gone. */
  protected pick<Name extends string>(key: string, names: readonly Name[]): Name | undefined {
    return names.find((name) => name === this.session.view[key]) ?? names[0];
  }

  protected openPage(id: string): void {
    this.dispatchEvent(new CustomEvent('open-page', { detail: id, bubbles: true, composed: true }));
  }

  /** Content that is undefined is still on its way. */
  protected outcome(error: ExprismError | undefined, content: unknown): TemplateResult {
    const isBusy = content === undefined && !error;
    const retry = error?.question
      ? nothing
      : html`<div><button @click=${() => this.session.retry()}>Run again</button></div>`;
    return html`<div class="outcome" aria-busy=${isBusy}>
      ${isBusy ? html`<exprism-status></exprism-status>` : nothing}
      <div class="stack" ?inert=${isBusy}>${error ? html`${problemOf(this.session, error)}${retry}` : (content ?? noChange)}</div>
    </div>`;
  }

  /** Is filled in when the promise settles. */
  #outcomeOf<Value>(promise: Promise<Value>, onSettled: () => void): Outcome<Value> {
    const outcome: Outcome<Value> = {};
    void promise
      .then(
        (value) => Object.assign(outcome, { value }),
        (error) => Object.assign(outcome, { error: asError(error) }),
      )
      .then(onSettled);
    return outcome;
  }
}
