import type { CommandName, Engine, ResultOf } from '../engine/engine.ts';
import type { ColumnSummary, Group } from '../engine/generated/commands.ts';
import { Pipeline, type Step } from '../engine/pipeline.ts';
import { Palette } from '../plot/colours.ts';
import { mainAnalyses } from './analyses.ts';
import { SessionData } from './data.ts';
import { type GroupSet, groupSetsOf } from './group-sets.ts';
import { Runs } from './runs.ts';
import { borrowEngine, returnEngine } from './shared-engine.ts';

export type CommandStep<Name extends CommandName> = Extract<Step, { command: CommandName }> & { command: Name };

/** What the reader has changed of a step. */
export interface Override {
  inputs?: Record<string, unknown>;
  options?: Record<string, unknown>;
}

export interface Selection {
  samples: ReadonlySet<string>;
  label: string;
}

/** All that the views of one cohort share. Emits `change`, and `result` with the id of each finished step. */
export class Session extends EventTarget {
  readonly pipeline: Pipeline;
  readonly runs: Runs;
  readonly data: SessionData = new SessionData(this);
  readonly files = new Map<string, File>();
  palette = new Palette();
  selection: Selection = { samples: new Set(), label: '' };
  keptGroups: Group[] = [];
  overrides: Record<string, Override> = {};
  /** The state of the views, such as the chosen sample. Plain JSON, since workspaces hold it. */
  settings: Record<string, unknown> = {};
  /** By command: the options that an embedding page starts its steps with. */
  presets: Record<string, Override['options']> | undefined;
  #isOpen = true;
  #savedState = '';

  static async open(): Promise<Session> {
    return new Session(await borrowEngine());
  }

  private constructor(engine: Engine) {
    super();
    this.pipeline = new Pipeline(engine, (name) => this.files.get(name) as File);
    this.runs = new Runs(this.pipeline, (id) => this.#settled(id));
  }

  get engine(): Engine {
    return this.pipeline.engine;
  }

  /** Whether there is such a step: `prepared` for the cohort, or a role such as `centroids`. */
  has(id: string): boolean {
    return this.pipeline.step(id) !== undefined;
  }

  /** The clinical columns; none until the files have loaded. */
  get columns(): ColumnSummary[] {
    return this.pipeline.peek<'columns'>('~columns')?.columns ?? [];
  }

  get groupSets(): GroupSet[] {
    return groupSetsOf(this);
  }

  /** The groups that survival, enrichment and the like are looking at. */
  get chosenGroups(): GroupSet | undefined {
    const sets = this.groupSets;
    const wanted = this.settings.groups;
    return sets.find(({ id }) => id === wanted) ?? sets.find(({ label }) => label === wanted) ?? sets[0];
  }

  /** Puts a step, with the reader's changes, into the pipeline without running it. Returns its id. */
  define(step: Step): string {
    const { inputs } = this.overrides[step.id] ?? {};
    const options = this.changedOptions(step);
    this.pipeline.set({ ...step, ...(inputs && { inputs }), options: { ...step.options, ...options } });
    return step.id;
  }

  changedOptions(step: Step): Override['options'] {
    return this.overrides[step.id]?.options ?? ('command' in step ? this.presets?.[step.command] : undefined);
  }

  /** For use while rendering: the step's result if it is up to date. If not, it starts, and `change` follows. */
  need<Name extends CommandName>(step: CommandStep<Name>): ResultOf<Name> | undefined;
  need<Result extends object>(step: Step): Result | undefined;
  need(step: Step): object | undefined {
    return this.request(step).value;
  }

  request(step: Step): { value?: object; error?: string } {
    return this.#isOpen ? this.runs.request(this.define(step)) : {};
  }

  /** Replaces the reader's inputs or options for a step. */
  change(id: string, override: Override): void {
    this.overrides[id] = { ...this.overrides[id], ...override };
    const step = this.pipeline.step(id);
    if (step && override.options) this.pipeline.set({ ...step, options: override.options });
    this.notify();
  }

  remember(key: string, value: unknown): void {
    this.settings[key] = value;
    this.notify();
  }

  /** Picks out samples in every view; none clears the selection. */
  select(samples: Iterable<string>, label = ''): void {
    this.selection = { samples: new Set(samples), label };
    this.dispatchEvent(new Event('selection'));
    this.notify();
  }

  /** Replaces a kept group of the same name. */
  keepGroup(given: Pick<Group, 'name' | 'samples' | 'genes'> & Partial<Group>): void {
    const group = { down: [], population: [], universe: [], ...given };
    this.keptGroups = [...this.keptGroups.filter(({ name }) => name !== group.name), group];
    this.notify();
  }

  dropGroup(name: string): void {
    this.keptGroups = this.keptGroups.filter((group) => group.name !== name);
    this.notify();
  }

  get hasUnsavedWork(): boolean {
    return this.data.hasFiles && this.#state !== this.#savedState;
  }

  markSaved(): void {
    this.#savedState = this.#state;
  }

  get #state(): string {
    return JSON.stringify([this.data.files, this.data.settings, this.overrides, this.keptGroups]);
  }

  retry(): void {
    this.runs.forgetFailures();
    this.notify();
  }

  notify(): void {
    this.dispatchEvent(new Event('change'));
  }

  /** Frees everything that the session holds in the engine. */
  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.runs.cancel();
    for (const { id } of this.pipeline.steps) this.pipeline.remove(id);
    returnEngine();
  }

  #settled(id: string): void {
    const result = this.pipeline.peek<object>(id);
    // Groups take their colours in order of rank, whichever figure shows them first.
    const groups = result && (result as Record<string, Group[]>)[mainAnalyses[id]?.groups ?? ''];
    if (groups) this.palette.of(groups.map(({ name }) => name));
    if (result) this.dispatchEvent(new CustomEvent('result', { detail: id }));
    this.notify();
  }
}
