import { geneDirectory } from './builtins.ts';
import { cancelled, ExprismError, errorFrom } from './errors.ts';
import { catalogue, groupFields } from './generated/catalogue.ts';
import type { Commands } from './generated/commands.ts';
import type { Backend, Job, Memory } from './jobs.ts';
import type { Reply } from './module.ts';
import { picked } from './records.ts';
import { packLists, unpackLists } from './shared-lists.ts';
import { cellsFrom, type Handle, handlesIn, isHandle, isRecord, replaceRecords } from './values.ts';

export type CommandName = keyof Commands;
export type InputsOf<Name extends CommandName> = Commands[Name]['inputs'];
export type OptionsOf<Name extends CommandName> = Commands[Name]['options'];
export type ResultOf<Name extends CommandName> = Commands[Name]['result'];

export interface Progress {
  stage: string;
  /** Of this stage, from 0 to 1. */
  fraction: number;
}

export interface Control {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface EngineOptions {
  /** By default one for each core, up to 8. A page that is not cross-origin isolated always has one. */
  threads?: number | undefined;
  /** In Node, starts them only when a job first has work for them. */
  lazyThreads?: boolean | undefined;
}

export function threadsToUse(wanted: number | undefined, cores: number): number {
  if (wanted === undefined) return Math.min(cores, 8);
  if (Number.isInteger(wanted) && wanted >= 1 && wanted <= 64) return wanted;
  throw new ExprismError('The number of threads must be a whole number from 1 to 64.');
}

function decode(reply: Reply, engine: string): unknown {
  if ('error' in reply) throw errorFrom(reply);
  const text = new TextDecoder().decode(reply.json);
  const result = unpackLists(JSON.parse(text));
  const attach = (record: Record<string, unknown>) => {
    if (typeof record.$block !== 'number') return isHandle(record) && { ...record, engine };
    const { $block, $element, ...shape } = record;
    return { ...shape, values: cellsFrom(`${$element}Array`, reply.blocks[$block] as ArrayBuffer) };
  };
  return reply.blocks.length > 0 || text.includes('{"handle":') ? replaceRecords(result, attach) : result;
}

/** JSON would turn NaN into null, which would silently mean "use the default". */
function refuseNonFinite(key: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new ExprismError(`"${key}" must be a finite number.`);
  return value;
}

/** A context or a finding serves as a group, but parsing all else that it holds takes longer than many analyses. */
function withPlainGroups(command: CommandName, inputs: object): object {
  const plain: Record<string, unknown> = { ...inputs };
  for (const { name, type } of catalogue[command]?.inputs ?? []) {
    const groups = plain[name];
    if (type === 'Group[]' && Array.isArray(groups))
      plain[name] = groups.map((group) => (isRecord(group) ? picked(group, groupFields) : group));
  }
  return plain;
}

/** Runs commands one after another on data held in WebAssembly memory. Get one from `createEngine`. */
export class Engine {
  readonly #backend: Backend;
  readonly #id = Math.random().toString(36).slice(2);
  readonly #closing = new AbortController();
  #hasDirectory = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  get threads(): number {
    return this.#backend.threads;
  }

  async run<Name extends CommandName>(
    command: Name,
    inputs: InputsOf<Name>,
    options?: OptionsOf<Name>,
    control: Control = {},
  ): Promise<ResultOf<Name>> {
    this.#ownHandlesIn(inputs);
    const chosen: unknown = JSON.parse(JSON.stringify(options ?? {}, refuseNonFinite));
    const request = JSON.stringify(packLists({ inputs: withPlainGroups(command, inputs ?? {}), options: chosen }));
    return (await this.#perform({ kind: 'run', command, request }, control)) as ResultOf<Name>;
  }

  /** Reads a matrix, a table or gene sets. The result says what was guessed; options override each guess. */
  async read(file: File, options?: OptionsOf<'read'>, control: Control = {}): Promise<ResultOf<'read'>> {
    const job: Job = { kind: 'read', file, options: JSON.stringify(options ?? {}, refuseNonFinite) };
    // A matrix might ask for the directory only at its end, and so be read twice.
    const mayBeMatrix = (options?.as ?? 'matrix') === 'matrix';
    return (await this.#perform(job, control, mayBeMatrix)) as ResultOf<'read'>;
  }

  /** A file that ships with Exprism, by its name in public/data. */
  async shipped(file: string): Promise<File> {
    const content = await this.#backend.shipped(file);
    return content instanceof File ? content : new File([content], file);
  }

  /** Frees every handle found in the given handles or results, once earlier calls have finished. */
  async release(...values: unknown[]): Promise<void> {
    const ids = this.#ownHandlesIn(values.filter(Boolean)).map(({ id }) => id);
    if (ids.length > 0 && !this.#closing.signal.aborted) await this.#enqueue(() => this.#backend.release(ids));
  }

  memory(): Promise<Memory> {
    return this.#enqueue(() => this.#backend.release([]));
  }

  /** Stops all work and frees all memory. */
  close(): void {
    this.#closing.abort();
    this.#backend.close();
  }

  /** Each engine numbers its objects from 1, so another's handle would name the wrong data. */
  #ownHandlesIn(value: unknown): Handle[] {
    const handles = handlesIn(value);
    const foreign = handles.find(({ engine }) => engine !== this.#id);
    if (foreign) throw new ExprismError(`This ${foreign.handle} belongs to another engine. Read it with this one.`);
    return handles;
  }

  /** The module keeps it, and from then on tells genes from other names. */
  async #readDirectory(): Promise<void> {
    if (this.#hasDirectory) return;
    const job: Job = { kind: 'read', file: await this.shipped(geneDirectory), options: '{}' };
    const contents = decode(await this.#backend.perform(job, () => {}), this.#id);
    await this.#backend.release(handlesIn(contents).map(({ id }) => id));
    this.#hasDirectory = true;
  }

  #perform(job: Job, { signal, onProgress }: Control, needsDirectory = false): Promise<unknown> {
    const attempt = () => this.#backend.perform(job, (stage, fraction) => onProgress?.({ stage, fraction }), signal);
    return this.#enqueue(async () => {
      if (needsDirectory) await this.#readDirectory();
      let reply = await attempt();
      if ('error' in reply && reply.error.kind === 'directory') reply = await this.#readDirectory().then(attempt);
      const result = decode(reply, this.#id);
      if (signal?.aborted) void this.release(result).catch(() => {});
      return result;
    }, signal);
  }

  /** An abort rejects at once; the queue moves on when the module has noticed it. */
  #enqueue<T>(task: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    const signals = signal ? [signal, this.#closing.signal] : [this.#closing.signal];
    const isAborted = () => signals.some(({ aborted }) => aborted);
    if (isAborted()) return Promise.reject(cancelled());
    const done = this.#queue.then(() => (isAborted() ? Promise.reject(cancelled()) : task()));
    this.#queue = done.catch(() => {});
    return new Promise((resolve, reject) => {
      const abort = () => reject(cancelled());
      for (const each of signals) each.addEventListener('abort', abort);
      done.then(resolve, reject).finally(() => {
        for (const each of signals) each.removeEventListener('abort', abort);
      });
    });
  }
}
