import type { Control } from '../engine/engine.ts';
import { asError, ExprismError, isCancelled } from '../engine/errors.ts';
import type { ColumnSummary, FileContents, FileRole } from '../engine/generated/commands.ts';
import { type DataFile, inputFor, isLoadStep, nameOf, readStep, roles } from '../engine/load.ts';
import type { Pipeline } from '../engine/pipeline.ts';
import { unpreparedColumns } from './identifiers.ts';
import { filesIn, isOfSecondCohort, loadingSteps, type ReadStudy, withRolesSettled } from './loading.ts';
import type { Study } from './study.ts';

/** What was learnt by reading a study's files. */
export interface Loaded {
  /** The files that could be read, each with its role. */
  files: ReadStudy['files'];
  secondCohort?: ReadStudy['secondCohort'];
  /** Why they do not make a cohort. */
  error?: ExprismError;
  /** The clinical columns of the prepared cohort, and the names of those before preparation. */
  columns: ColumnSummary[];
  givenColumns?: string[];
  hasOutcome: boolean;
}

export const nothingLoaded: Loaded = { files: [], columns: [], hasOutcome: false };

/** Reads the files of a study as it changes. A file that cannot be read stays in the study, and out of the cohort. */
export class SessionData {
  readonly #pipeline: Pipeline;
  #failures = new WeakMap<DataFile, ExprismError>();
  #asIs = false;
  #contents: ReadonlyMap<string, File> = new Map();

  constructor(pipeline: Pipeline) {
    this.#pipeline = pipeline;
  }

  contentsOf(file: DataFile): FileContents | undefined {
    return this.#pipeline.peek<FileContents>(readStep(this.#pipeline, file, this.#asIs).id);
  }

  failureOf(file: DataFile): ExprismError | undefined {
    return this.#failures.get(file);
  }

  roleOf(file: DataFile): FileRole | undefined {
    return file.role ?? this.contentsOf(file)?.role;
  }

  /** Where a role takes one file, the newest is the one meant. */
  isReplaced(file: DataFile, files: DataFile[]): boolean {
    const role = this.roleOf(file);
    if (!role || roles[role].many || this.failureOf(file)) return false;
    return files.findLast((each) => !this.failureOf(each) && this.roleOf(each) === role) !== file;
  }

  forgetFailures(): void {
    this.#failures = new WeakMap();
  }

  /** Undefined if a later load has begun meanwhile. */
  async load(
    study: Study,
    contents: ReadonlyMap<string, File>,
    control: Control & { isCurrent(): boolean; onFile(): void },
  ): Promise<Loaded | undefined> {
    const pipeline = this.#pipeline;
    // Steps know a file by its name alone, which another file may have taken since.
    for (const step of pipeline.steps) {
      if ('file' in step && contents.get(step.file) !== this.#contents.get(step.file)) pipeline.remove(step.id);
    }
    this.#contents = contents;
    this.#asIs = Boolean(study.asIs);

    for (const file of filesIn({ ...study, reads: [] })) {
      if (this.failureOf(file)) continue;
      const step = readStep(pipeline, file, this.#asIs && study.files.includes(file));
      pipeline.set(step);
      const failure = await pipeline.result(step.id, control).then(() => undefined, asError);
      if (!control.isCurrent()) return undefined;
      if (failure)
        this.#failures.set(
          file,
          isCancelled(failure) ? new ExprismError(`Reading ${nameOf(file)} was cancelled.`, 'cancelled') : failure,
        );
      control.onFile();
    }
    const usable = (files: DataFile[]) =>
      files.filter((file) => !this.failureOf(file) && !this.isReplaced(file, files));
    const { files, secondCohort } = await withRolesSettled(pipeline, {
      ...study,
      files: usable(study.files),
      secondCohort: study.secondCohort && { ...study.secondCohort, files: usable(study.secondCohort.files) },
    });
    if (!control.isCurrent()) return undefined;

    const loaded: Loaded = { ...nothingLoaded, files, secondCohort };
    await this.#prepare({ ...study, files, secondCohort }, loaded, control).catch((error) => {
      loaded.error = asError(error);
    });
    return control.isCurrent() ? loaded : undefined;
  }

  async #prepare(study: ReadStudy, loaded: Loaded, control: Control): Promise<void> {
    const pipeline = this.#pipeline;
    pipeline.replace((id) => isLoadStep(id) || isOfSecondCohort(id), loadingSteps(study));
    loaded.givenColumns = (await unpreparedColumns(pipeline, control)).columns.map(({ name }) => name);
    if (!pipeline.step('clinical')) return;
    const table = inputFor('clinical');
    pipeline.set(
      { id: '~columns', command: 'columns', inputs: { table } },
      { id: '~endpoints', command: 'endpoints', inputs: { clinical: table } },
    );
    loaded.columns = (await pipeline.result<'columns'>('~columns', control)).columns;
    loaded.hasOutcome = await pipeline.result<'endpoints'>('~endpoints', control).then(
      ({ endpoints }) => endpoints.length > 0,
      (error) => asError(error).question !== undefined,
    );
  }
}
