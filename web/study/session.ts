import type { CommandName, Engine, ResultOf } from '../engine/engine.ts';
import { asError } from '../engine/errors.ts';
import type { Group } from '../engine/generated/commands.ts';
import { isLoadStep, nameOf } from '../engine/load.ts';
import { type CommandStep, Pipeline } from '../engine/pipeline.ts';
import { analysisCalled, analysisFor } from './analyses.ts';
import { type Loaded, nothingLoaded, SessionData } from './data.ts';
import type { Definitions, Methods, ViewState, Wanted } from './definition.ts';
import { withAnalysis } from './edits.ts';
import { type GroupSet, groupFinders, groupSetsOf } from './group-sets.ts';
import { History } from './history.ts';
import { isOfSecondCohort } from './loading.ts';
import { type Plan, plan } from './plan.ts';
import { type Outcome, Runs } from './runs.ts';
import type { Analysis, Study } from './study.ts';

export interface State {
  study: Study;
  /** The bytes of the study's files, by name. */
  contents: ReadonlyMap<string, File>;
  view: ViewState;
}

export interface Selection {
  samples: ReadonlySet<string>;
  label: string;
  /** Those that could have been picked, where that is not the whole cohort. */
  population?: string[] | undefined;
}

/** One of the study's analyses or, with an id, a query that only serves a view and stays out of the study. */
export type Request<Name extends CommandName = CommandName> = Wanted<Name> & { id?: string };

const loadingOf = ({ study, contents }: State) => [
  contents,
  study.files,
  study.secondCohort,
  JSON.stringify([study.preparation, study.asIs, study.subset]),
];

/** A study that is open: its history, its results, and what its views share. Emits `change`, `selection` and `result`. */
export class Session extends EventTarget {
  readonly pipeline: Pipeline;
  readonly runs: Runs;
  readonly data: SessionData;
  readonly methods: Methods;
  /** The colour of each group, by its name. */
  readonly colours = new Map<string, string>();
  selection: Selection = { samples: new Set(), label: '' };
  /** Said at the top of the page, until the user moves on. */
  notice: string | undefined;
  /** It shows one view on someone else's page. */
  isEmbedded = false;
  readonly #pages: Definitions['pages'];
  readonly #history = new History<State>({ study: { files: [], analyses: [] }, contents: new Map(), view: {} });
  #plan: Plan;
  #groupSets: GroupSet[] = [];
  #loaded = nothingLoaded;
  #loading: Promise<void> | undefined;
  #loadedFrom: unknown[] = [];
  #savedResults: ReadonlyMap<string, object> = new Map();
  #isSaved = true;
  #isOpen = true;

  constructor(engine: Engine, { pages, methods }: Definitions) {
    super();
    this.methods = methods;
    this.#pages = pages;
    this.pipeline = new Pipeline(engine, (name) => this.contents.get(name) as File);
    this.runs = new Runs(this.pipeline, (id) => this.#settled(id));
    this.data = new SessionData(this.pipeline);
    this.#plan = plan({ files: [], analyses: [] }, methods);
  }

  get engine(): Engine {
    return this.pipeline.engine;
  }

  get study(): Study {
    return this.#history.present.study;
  }

  get contents(): State['contents'] {
    return this.#history.present.contents;
  }

  get view(): ViewState {
    return this.#history.present.view;
  }

  get plan(): Plan {
    return this.#plan;
  }

  get loaded(): Loaded {
    return this.#loaded;
  }

  get isLoading(): boolean {
    return this.#loading !== undefined;
  }

  get columns(): Loaded['columns'] {
    return this.#loaded.columns;
  }

  /** Whether the clinical table has survival columns, or the user has named some. */
  get hasOutcome(): boolean {
    return this.#loaded.hasOutcome || this.study.outcome?.time !== undefined;
  }

  /** Of the expression matrix, or else of the first file. */
  get name(): string {
    const main = this.#loaded.files.find(({ role }) => role === 'expression') ?? this.study.files[0];
    return main ? nameOf(main) : '';
  }

  /** Whether there is a cohort (`prepared`), or files of a role such as `centroids`. */
  has(id: string): boolean {
    return this.#plan.has(id);
  }

  get groupSets(): GroupSet[] {
    return this.#groupSets;
  }

  /** The groups that survival, enrichment and the like are looking at. */
  get chosenGroups(): GroupSet | undefined {
    const [sets, wanted] = [this.#groupSets, this.view.groups];
    return sets.find(({ id }) => id === wanted) ?? sets.find(({ label }) => label === wanted) ?? sets[0];
  }

  /** The analyses of the open page. */
  get shown(): Wanted[] {
    const page = this.#pages.find(({ id }) => id === this.view.page);
    const wanted = page?.shows?.({
      view: this.view,
      groups: this.chosenGroups?.source,
      columns: this.columns,
      hasOutcome: this.hasOutcome,
      methods: groupFinders(this.methods).map((command) => ({ command })),
      idOf: (each) => this.analysisFor(each).id,
    });
    return wanted?.flatMap((each) => each || []) ?? [];
  }

  analysisFor(request: Request): Analysis {
    return request.id ? { ...request, id: request.id } : analysisFor(this.study, request, this.methods);
  }

  /** Whether the study has asked for it. */
  includes(wanted: Wanted): boolean {
    return this.study.analyses.includes(this.analysisFor(wanted));
  }

  /** Why it cannot run, if so. */
  lackOf(request: Request): string | undefined {
    return this.#plan.lackOf(this.analysisFor(request));
  }

  /** Its step as planned, ready for other steps to refer to. Throws if it cannot run. */
  stepOf(request: Request): CommandStep {
    const steps = this.#plan.stepsOf(this.analysisFor(request));
    if (!this.isLoading) this.pipeline.set(...steps);
    return steps.at(-1) as CommandStep;
  }

  /** For use while drawing: the result if it is up to date. If not, it starts, and `change` follows. */
  request<Name extends CommandName>(request: Request<Name>): Outcome<ResultOf<Name>> {
    if (!this.#isOpen || this.isLoading) return {};
    try {
      return this.runs.request(this.stepOf(request).id) as Outcome<ResultOf<Name>>;
    } catch (error) {
      return { error: asError(error) };
    }
  }

  need<Name extends CommandName>(request: Request<Name>): ResultOf<Name> | undefined {
    return this.request(request).value;
  }

  /** The groups of a set, once they are there. */
  groupsIn({ id, source }: GroupSet): Group[] | undefined {
    if ('kept' in source) return this.study.kept?.find(({ label }) => label === source.kept)?.groups;
    if ('by' in source) return this.need({ id: `levels:${id}`, command: 'levels', options: { by: source.by } })?.groups;
    const analysis = analysisCalled(this.study, source.analysis, this.methods);
    const result = analysis && (this.need(analysis) as unknown as Record<string, Group[]> | undefined);
    return analysis && result?.[this.methods[analysis.command]?.groups?.field ?? 'groups'];
  }

  /** A user's action, which can be undone. Settles once any files that it changed are loaded. */
  edit(change: (study: Study) => Study, others: Partial<Omit<State, 'study'>> = {}): Promise<void> {
    this.#history.push({ ...this.#history.present, ...others, study: change(this.study) });
    this.#savedResults = new Map();
    this.#isSaved = false;
    return this.#follow();
  }

  /** Completes the last action, with what only reading its files could tell. */
  amend(change: (study: Study) => Study): Promise<void> {
    this.#history.present = { ...this.#history.present, study: change(this.study) };
    return this.#follow();
  }

  /** Starts from a saved state or an example, with nothing to undo or to save. Its results are by analysis. */
  begin(state: State, results: ReadonlyMap<string, object> = new Map()): Promise<void> {
    this.#history.restart(state);
    this.#savedResults = results;
    this.#isSaved = true;
    return this.#follow();
  }

  async whenLoaded(): Promise<void> {
    while (this.#loading && this.#isOpen) await this.#loading;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  undo(): Promise<void> {
    if (this.#history.undo()) this.#isSaved = false;
    return this.#follow();
  }

  redo(): Promise<void> {
    if (this.#history.redo()) this.#isSaved = false;
    return this.#follow();
  }

  /** Opens a page, a tab or a row. */
  choose(key: string, value: string): void {
    if (key !== 'page' && this.view[key] !== value) this.#isSaved = false;
    this.#history.present = { ...this.#history.present, view: { ...this.view, [key]: value } };
    void this.#follow();
  }

  /** Picks out samples in every view; none clears the selection. */
  select(samples: Iterable<string>, label = '', population?: string[]): void {
    const picked = new Set(samples);
    this.selection = { samples: picked, label, population: population ?? this.#populationOf(picked, label) };
    this.dispatchEvent(new Event('selection'));
    this.notify();
  }

  get hasUnsavedWork(): boolean {
    return this.study.files.length > 0 && !this.#isSaved;
  }

  markSaved(): void {
    this.#isSaved = true;
  }

  /** Tries again whatever failed or was cancelled. */
  retry(): Promise<void> {
    this.runs.forgetFailures();
    if (this.#loaded.error || this.study.files.some((file) => this.data.failureOf(file))) {
      this.data.forgetFailures();
      this.#loadedFrom = [];
    }
    return this.#follow();
  }

  notify(): void {
    this.dispatchEvent(new Event('change'));
  }

  /** Frees everything that the session holds in the engine. Emits `close`. */
  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.runs.cancel();
    this.pipeline.replace(() => true, []);
    this.dispatchEvent(new Event('close'));
  }

  /** Brings the files and the plan in line with the present state. */
  async #follow(): Promise<void> {
    if (!this.#isOpen) return;
    const from = loadingOf(this.#history.present);
    if (from.some((part, index) => part !== this.#loadedFrom[index])) {
      this.#loadedFrom = from;
      this.#loading = this.#load(from);
    } else if (!this.isLoading) {
      this.#replan();
    }
    this.notify();
    await this.whenLoaded();
  }

  async #load(from: unknown[]): Promise<void> {
    const isCurrent = () => this.#isOpen && this.#loadedFrom === from;
    this.runs.stopSteps();
    const loaded = await this.runs.track('data', (control) =>
      this.data.load(this.study, this.contents, { ...control, isCurrent, onFile: () => this.notify() }),
    );
    if (!loaded || !isCurrent()) return;
    this.#loaded = loaded;
    this.#loading = undefined;
    this.runs.forgetFailures();
    this.#replan();
    for (const [id, result] of this.#savedResults) if (this.pipeline.step(id)) this.pipeline.restore(id, result);
    this.#savedResults = new Map();
    this.notify();
  }

  #replan(): void {
    const before = this.#plan;
    this.#makePlan();
    // Opening a page is what asks for its analyses.
    const opened = this.#loaded.error ? [] : this.shown.filter((each) => !this.includes(each) && !this.lackOf(each));
    if (opened.length > 0) {
      const study = opened.reduce((next, wanted) => withAnalysis(next, wanted, this.methods), this.study);
      this.#history.present = { ...this.#history.present, study };
      this.#makePlan();
    }
    const isPlanned = (id: string) => !isLoadStep(id) && !isOfSecondCohort(id) && before.steps.some((s) => s.id === id);
    this.pipeline.replace(isPlanned, this.#plan.steps);
    this.runs.stopOutdated();
  }

  #makePlan(): void {
    const { files, secondCohort } = this.#loaded;
    this.#plan = plan({ ...this.study, files, secondCohort }, this.methods);
    this.#groupSets = groupSetsOf(this.#plan, this.columns);
  }

  /** A figure reports a click on a group by its name and samples, which is enough to find the group. */
  #populationOf(samples: ReadonlySet<string>, name: string): string[] | undefined {
    const isIt = (group: Group) =>
      group.name === name && group.samples.length === samples.size && group.samples.every((each) => samples.has(each));
    const levels = this.pipeline.steps.filter(({ id }) => id.startsWith('levels:'));
    const groups = [
      ...levels.flatMap(({ id }) => this.pipeline.peek<'levels'>(id)?.groups ?? []),
      ...(this.study.kept ?? []).flatMap((set) => set.groups),
    ];
    return groups.find(isIt)?.population;
  }

  #settled(id: string): void {
    if (this.pipeline.peek<object>(id)) this.dispatchEvent(new CustomEvent('result', { detail: id }));
    this.notify();
  }
}
