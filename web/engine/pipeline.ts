import type { CommandName, Control, Engine, ResultOf } from './engine.ts';
import { ExprismError, isCancelled } from './errors.ts';
import { isRecord } from './values.ts';

/** Stands for a field of another step's result, as in `{ from: 'prepared.cohort' }`. */
export interface Reference {
  from: string;
  /** Of a list, only the items with these names. */
  only?: string[];
  /** Inside a list, it stands for its items. */
  spread?: boolean;
}

type Options = Record<string, unknown>;

export interface CommandStep {
  id: string;
  command: CommandName;
  inputs?: Record<string, unknown>;
  options?: Options;
}

export type Step =
  | { id: string; file: string; sha256?: string; options?: Options }
  | { id: string; shipped: string; options?: Options }
  | CommandStep;

export const from = (step: string, ...path: (string | number)[]): Reference => ({ from: [step, ...path].join('.') });

export const isReference = (value: unknown): value is Reference => isRecord(value) && typeof value.from === 'string';
const stepOf = (reference: Reference) => reference.from.split('.')[0] ?? '';

/** A value with each reference inside it replaced. */
export function withReferences<Value>(value: Value, replace: (reference: Reference) => unknown): Value {
  if (isReference(value)) return replace(value) as Value;
  if (Array.isArray(value)) {
    // Lists of names and numbers are long, and hold no reference.
    if (typeof value[0] !== 'object') return value;
    const isSpread = (item: unknown) => isReference(item) && item.spread;
    return value.flatMap((item) => (isSpread(item) ? replace(item) : [withReferences(item, replace)])) as Value;
  }
  if (!isRecord(value)) return value;
  const fields = Object.entries(value).map(([name, field]) => [name, withReferences(field, replace)]);
  return Object.fromEntries(fields);
}

export function stepsReferredTo(value: unknown): string[] {
  const ids = new Set<string>();
  withReferences(value, (reference) => ids.add(stepOf(reference)));
  return [...ids];
}

/** The ids of the steps whose results this one takes. */
export const dependenciesOf = (step: Step) => stepsReferredTo('inputs' in step && step.inputs);

interface Outcome {
  /** The step and everything it depends on: while this is unchanged, so is the result. */
  key: string;
  result: Promise<unknown>;
  value?: unknown;
  /** Kept until a newer result replaces it, so that a failure loses nothing. */
  previous?: Outcome | undefined;
}

/** Named steps that refer to each other's results. A step runs when asked for, and again only once it is out of date. */
export class Pipeline {
  readonly engine: Engine;
  readonly #openFile: (name: string) => File | Promise<File>;
  readonly #steps = new Map<string, Step>();
  readonly #outcomes = new Map<string, Outcome>();
  /** Results from a saved file, by key. */
  readonly #restored = new Map<string, unknown>();

  constructor(engine: Engine, openFile: (name: string) => File | Promise<File>) {
    this.engine = engine;
    this.#openFile = openFile;
  }

  get steps(): Step[] {
    return [...this.#steps.values()];
  }

  step(id: string): Step | undefined {
    return this.#steps.get(id);
  }

  /** Adds steps, or replaces those of the same id. */
  set(...steps: Step[]): void {
    for (const step of steps) this.#steps.set(step.id, step);
  }

  /** Sets steps in place of all those whose ids pass the test. */
  replace(isReplaced: (id: string) => boolean, steps: Step[]): void {
    const wanted = new Set(steps.map(({ id }) => id));
    this.set(...steps);
    for (const { id } of this.steps) if (isReplaced(id) && !wanted.has(id)) this.remove(id);
  }

  /** Takes a result that was computed elsewhere for a step as it now stands. */
  restore(id: string, result: object): void {
    this.#restored.set(this.keyOf(id), result);
  }

  /** Removes a step and all that depend on it, and frees their results. */
  remove(id: string): void {
    if (!this.#steps.delete(id)) return;
    this.#discard(this.#outcomes.get(id));
    this.#outcomes.delete(id);
    for (const step of this.steps) if (dependenciesOf(step).includes(id)) this.remove(step.id);
  }

  /** The result, if it is there and up to date. */
  peek<Name extends CommandName>(id: string): ResultOf<Name> | undefined;
  peek<Result extends object>(id: string): Result | undefined;
  peek(id: string): unknown {
    const outcome = this.#outcomes.get(id);
    if (!this.#steps.has(id)) return undefined;
    const key = this.keyOf(id);
    return this.#restored.get(key) ?? [outcome, outcome?.previous].find((each) => each?.key === key)?.value;
  }

  result<Name extends CommandName>(id: string, control?: Control): Promise<ResultOf<Name>>;
  result<Result extends object>(id: string, control?: Control): Promise<Result>;
  async result(id: string, control: Control = {}): Promise<unknown> {
    const key = this.keyOf(id);
    const latest = this.#outcomes.get(id);
    if (this.#restored.has(key)) return this.#restored.get(key);
    if (latest?.key === key) {
      // Whoever started the step may give up on it while this caller still waits.
      return latest.result.catch((error) =>
        isCancelled(error) && control.signal?.aborted === false ? this.result(id, control) : Promise.reject(error),
      );
    }

    const outcome: Outcome = { key, result: this.#run(this.#require(id), control), previous: latest };
    this.#outcomes.set(id, outcome);
    try {
      outcome.value = await outcome.result;
    } catch (error) {
      if (this.#outcomes.get(id) === outcome) {
        if (latest) this.#outcomes.set(id, latest);
        else this.#outcomes.delete(id);
      }
      outcome.key = '';
      if (error instanceof ExprismError) error.step ??= id;
      throw error;
    }
    this.#discard(outcome.previous);
    outcome.previous = undefined;
    return outcome.value;
  }

  /** Replaces each reference inside a value by what it stands for, running steps as needed. */
  async resolve(value: unknown, control: Control = {}): Promise<unknown> {
    const results = new Map<string, unknown>();
    for (const id of stepsReferredTo(value)) results.set(id, await this.result(id, control));
    return withReferences(value, (reference) => follow(reference, results.get(stepOf(reference))));
  }

  async #run(step: Step, control: Control): Promise<unknown> {
    const options = step.options as never;
    if ('command' in step) {
      return this.engine.run(step.command, (await this.resolve(step.inputs ?? {}, control)) as never, options, control);
    }
    const file = await ('file' in step ? this.#openFile(step.file) : this.engine.shipped(step.shipped));
    return this.engine.read(file, options, control);
  }

  #require(id: string): Step {
    const step = this.#steps.get(id);
    if (!step) throw new ExprismError(`There is no step called "${id}".`);
    return step;
  }

  /** Changes whenever the step, or anything it depends on, does. */
  keyOf(id: string, trail: string[] = []): string {
    if (trail.includes(id)) throw new ExprismError(`The step "${id}" depends on itself.`);
    const step = this.#require(id);
    const upstream = dependenciesOf(step).map((dependency) => this.keyOf(dependency, [...trail, id]));
    return `${JSON.stringify(step)}(${upstream.join()})`;
  }

  #discard(outcome: Outcome | undefined): void {
    if (!outcome) return;
    outcome.result.then((value) => this.engine.release(value)).catch(() => {});
    this.#discard(outcome.previous);
  }
}

function follow(reference: Reference, result: unknown): unknown {
  let value = result;
  for (const field of reference.from.split('.').slice(1)) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, field)) {
      throw new ExprismError(`"${reference.from}" is not a field of that step's result.`);
    }
    value = (value as Options)[field];
  }
  return reference.only ? itemsNamed(value, reference.only) : value;
}

function itemsNamed(list: unknown, names: string[]): unknown[] {
  return names.map((name) => {
    const item = Array.isArray(list) && list.find((each) => each.name === name);
    if (!item) throw new ExprismError(`There is no group "${name}" any more: choose another.`);
    return item;
  });
}
