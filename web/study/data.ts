import type { Control } from '../engine/engine.ts';
import { isCancelled, messageOf } from '../engine/errors.ts';
import type { FileContents, FileRole } from '../engine/generated/commands.ts';
import { type DataFile, inputFor, type LoadSettings, load, nameOf, readStep, roles } from '../engine/load.ts';
import { stepsReferredTo } from '../engine/pipeline.ts';
import type { Session } from './session.ts';

export type NewFile = { role?: FileRole | undefined } & ({ file: File } | { shipped: string });

/** The files of a session, what each is taken for, and how they are prepared. */
export class SessionData {
  files: DataFile[] = [];
  settings: LoadSettings = {};
  /** Why the files that could be read do not make a cohort. */
  error: string | undefined;
  isLoading = false;
  /** The built-in example that these files are, if any. */
  example: string | undefined;
  readonly #session: Session;
  readonly #failures = new WeakMap<DataFile, string>();
  #loads = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  get hasFiles(): boolean {
    return this.files.length > 0;
  }

  get isReady(): boolean {
    return this.#session.has('prepared') && !this.error;
  }

  /** Of the expression matrix, or else of the first file. */
  get name(): string {
    const main = this.files.find((file) => this.roleOf(file) === 'expression') ?? this.files[0];
    return main ? nameOf(main) : '';
  }

  contentsOf(file: DataFile): FileContents | undefined {
    const { pipeline } = this.#session;
    return pipeline.peek<FileContents>(readStep(pipeline, file).id);
  }

  /** Why a file could not be read. Such a file stays listed, and is left out of the cohort. */
  failureOf(file: DataFile): string | undefined {
    return this.#failures.get(file);
  }

  roleOf(file: DataFile): FileRole | undefined {
    return file.role ?? this.contentsOf(file)?.role;
  }

  async add(added: NewFile[]): Promise<DataFile[]> {
    const files = added.map(({ role, ...source }) => ({
      ...('file' in source ? { file: this.#store(source.file) } : source),
      ...(role && { role }),
    }));
    await this.set([...this.files, ...files]);
    return files;
  }

  /** Overrides guesses about a file. */
  update(file: DataFile, changes: Pick<DataFile, 'role' | 'options'>): Promise<void> {
    return this.set(this.files.map((each) => (each === file ? { ...file, ...changes } : each)));
  }

  remove(file: DataFile): Promise<void> {
    return this.set(this.files.filter((each) => each !== file));
  }

  prepare(settings: LoadSettings): Promise<void> {
    return this.set(this.files, { ...this.settings, ...settings });
  }

  /** Makes some samples the working cohort. Their names go into a file, so that recipes need not hold them. */
  async narrowTo(samples: string[]): Promise<void> {
    this.files = this.files.filter((file) => this.roleOf(file) !== 'sampleList');
    await this.add([{ file: new File([`${samples.join('\n')}\n`], 'working-cohort.txt'), role: 'sampleList' }]);
  }

  async set(files: DataFile[], settings = this.settings): Promise<void> {
    const session = this.#session;
    const turn = ++this.#loads;
    Object.assign(this, { files, settings, isLoading: true, error: undefined, example: undefined });
    const loading = session.runs.track('data', (control) => this.#load(control, () => turn === this.#loads));
    session.notify();
    const error = await loading.then(() => undefined, messageOf);
    if (turn !== this.#loads) return;
    Object.assign(this, { isLoading: false, error });
    this.#forgetWhatIsGone();
    session.retry();
  }

  async #load(control: Control, isCurrent: () => boolean): Promise<void> {
    const { pipeline } = this.#session;
    const isReadable = (file: DataFile) => !this.#failures.has(file);
    for (const file of this.files.filter(isReadable)) {
      const step = readStep(pipeline, file);
      pipeline.set(step);
      try {
        await pipeline.result(step.id, control);
      } catch (error) {
        if (!isCurrent()) return;
        this.#failures.set(file, isCancelled(error) ? 'Reading was cancelled.' : messageOf(error));
      }
      this.#session.notify();
    }
    if (!isCurrent()) return;
    // Where a role takes one file, the newest is the one meant.
    const readable = this.files.filter(isReadable);
    const isReplaced = (file: DataFile) => {
      const role = this.roleOf(file);
      return (
        role &&
        isReadable(file) &&
        !roles[role].many &&
        readable.findLast((each) => this.roleOf(each) === role) !== file
      );
    };
    this.files = this.files.filter((file) => !isReplaced(file));
    await load(pipeline, this.files.filter(isReadable), this.settings, control);
    if (!this.#session.has('clinical')) return;
    pipeline.set({ id: '~columns', command: 'columns', inputs: { table: inputFor('clinical') } });
    await pipeline.result('~columns', control);
  }

  /** Under a name of its own: steps know a file by its name alone. */
  #store(file: File): string {
    const { files } = this.#session;
    let name = file.name;
    for (let copy = 2; files.has(name); copy++) name = file.name.replace(/^[^.]*/, `$& (${copy})`);
    files.set(name, name === file.name ? file : new File([file], name));
    return name;
  }

  #forgetWhatIsGone(): void {
    const session = this.#session;
    const inUse = new Set([...this.files, ...session.pipeline.steps].map((each) => 'file' in each && each.file));
    for (const name of session.files.keys()) if (!inUse.has(name)) session.files.delete(name);
    for (const override of Object.values(session.overrides)) {
      if (stepsReferredTo(override.inputs).some((step) => step in roles && !session.has(step))) delete override.inputs;
    }
  }
}
