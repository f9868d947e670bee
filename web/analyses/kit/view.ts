import { html, noChange, nothing, type TemplateResult } from 'lit';
import type { CommandName, ResultOf } from '../../engine/engine.ts';
import { messageOf } from '../../engine/errors.ts';
import type { Step } from '../../engine/pipeline.ts';
import type { Figure } from '../../plot/figure.ts';
import type { Table } from '../../plot/table.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import type { CommandStep, Session } from '../../study/session.ts';
import { errorOf, figureOf, notesOf, selectField, tableOf } from '../../ui/controls.ts';
import { ExprismElement } from '../../ui/element.ts';
import { present } from './presenter.ts';
import '../../ui/options-form.ts';
import '../../ui/status.ts';

/** A presenter's output, made once for each result. */
export interface Shown {
  summary: string;
  notes: string[];
  tables: Table[];
  figures: Figure[];
}

const presented = new WeakMap<object, Promise<void> | Shown | Error>();
let viewsMade = 0;

/** A view of a session. It says what it needs while rendering, and renders again when that is ready. */
export abstract class View extends ExprismElement {
  readonly #serial = ++viewsMade;
  readonly #ownSteps = new Set<string>();
  readonly #memos = new Map<string, { inputs: unknown[]; value: unknown }>();

  protected get session(): Session {
    return this.nearestSession as Session;
  }

  /** For a step that only serves this view: it stays out of recipes, and is freed with the view. */
  protected ownId(name: string): string {
    const id = `~${this.#serial}-${name}`;
    this.#ownSteps.add(id);
    return id;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const id of this.#ownSteps) this.nearestSession?.pipeline.remove(id);
  }

  override shouldUpdate(): boolean {
    return this.isConnected && this.nearestSession !== undefined;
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

  /** Runs a step and renders its result. Meanwhile the last one stays, dimmed, under the progress. */
  protected when<Name extends CommandName>(
    step: CommandStep<Name>,
    render: (result: ResultOf<Name>) => unknown,
  ): TemplateResult {
    const { value, error } = this.session.request(step);
    return this.outcome(error, value ? render(value as ResultOf<Name>) : undefined);
  }

  /** As `when`, with the presenter's output too. By default: its summary, figures, tables and notes. */
  protected presenting<Name extends CommandName>(
    step: CommandStep<Name>,
    render: (shown: Shown, result: ResultOf<Name>) => unknown = ({ figures, tables }) => [
      figures.map(figureOf),
      tables.map(tableOf),
    ],
  ): TemplateResult {
    const { shown, result, error } = this.shown(step);
    const content =
      shown &&
      html`<p class="finding">${shown.summary}</p>${render(shown, result as ResultOf<Name>)}${notesOf(shown.notes)}`;
    return this.outcome(error, content);
  }

  /** Runs a step and its presenter, for views that lay them out themselves. */
  protected shown(step: Step): { shown?: Shown; result?: object; error?: string | undefined } {
    const { value: result, error } = this.session.request(step);
    if (!result) return { error };
    const known = presented.get(result);
    if (known instanceof Error) return { error: known.message };
    if (!known) presented.set(result, this.#present(step.id, result));
    return known && !(known instanceof Promise) ? { shown: known, result } : {};
  }

  /** The step's options in a card. `before` holds the view's own fields, such as a choice of inputs. */
  protected optionsFor(
    step: CommandStep<CommandName>,
    { before = nothing as unknown, omit = [] as string[] } = {},
  ): TemplateResult {
    const { session } = this;
    const onChange = (event: CustomEvent) => session.change(step.id, { options: event.detail });
    const form = html`<exprism-options class="card" .command=${step.command} .values=${session.changedOptions(step)}
      .omit=${omit} .columns=${session.columns.map(({ name }) => name)} @options-change=${onChange}>${before}</exprism-options>`;
    // On someone else's page, the result comes first.
    return session.presets ? html`<details><summary>Options</summary>${form}</details>` : form;
  }

  /** A field that chooses the groups for every view of groups. */
  protected groupChooser(chosen: GroupSet | undefined = this.session.chosenGroups): TemplateResult {
    const choices = this.session.groupSets.map(({ id, label }) => [id, label] as const);
    return selectField(
      'Groups',
      choices,
      chosen?.id,
      (id) => this.session.remember('groups', id),
      "A method's findings, your own groups, or a clinical column.",
    );
  }

  /** Content that is undefined is still on its way. */
  protected outcome(error: string | undefined, content: unknown): TemplateResult {
    const isBusy = content === undefined && !error;
    const failure = html`${errorOf(error)}<div><button @click=${() => this.session.retry()}>Run again</button></div>`;
    return html`<div class="outcome" aria-busy=${isBusy}>
      ${isBusy ? html`<exprism-status></exprism-status>` : nothing}
      <div class="stack">${error ? failure : (content ?? noChange)}</div>
    </div>`;
  }

  async #present(id: string, result: object): Promise<void> {
    const { session } = this;
    try {
      const presentation = await present(session.pipeline, id);
      if (!presentation) throw new Error(`The step "${id}" has no presenter.`);
      const { summary, notes } = presentation;
      presented.set(result, { summary, notes, tables: presentation.tables(), figures: await presentation.figures() });
    } catch (error) {
      presented.set(result, new Error(messageOf(error)));
    }
    // The step may have changed meanwhile, in which case this was made from the wrong run.
    if (session.pipeline.peek(id) !== result) presented.delete(result);
    session.notify();
  }
}
