import type { Control, Progress } from '../engine/engine.ts';
import { asError, ExprismError, isCancelled } from '../engine/errors.ts';
import { catalogue } from '../engine/generated/catalogue.ts';
import { dependenciesOf, type Pipeline } from '../engine/pipeline.ts';

/** Neither, while it is being computed. */
export interface Outcome<Value = object> {
  value?: Value | undefined;
  error?: ExprismError | undefined;
}

interface Running {
  /** That of its step; undefined for work that is no step. */
  key: string | undefined;
  controller: AbortController;
}

/** Starts the steps whose results are asked for, and remembers which are running and which have failed. */
export class Runs extends EventTarget {
  /** Of whatever the engine is doing now. Each change emits `progress`. */
  progress: Progress | undefined;
  readonly #pipeline: Pipeline;
  readonly #onSettled: (id: string) => void;
  readonly #running = new Map<string, Running>();
  readonly #failures = new Map<string, { key: string; error: ExprismError }>();

  constructor(pipeline: Pipeline, onSettled: (id: string) => void) {
    super();
    this.#pipeline = pipeline;
    this.#onSettled = onSettled;
  }

  get isBusy(): boolean {
    return this.#running.size > 0;
  }

  /** The step's result if it is up to date. If not, the step starts, replacing an outdated run of it. */
  request(id: string): Outcome {
    let key: string;
    try {
      key = this.#pipeline.keyOf(id);
    } catch (error) {
      return { error: asError(error) };
    }
    if (this.#running.get(id)?.key !== key) this.#stop(id);
    const value = this.#pipeline.peek<object>(id);
    if (value) return { value };
    const error = this.#failureOf(id);
    if (error) return { error };
    if (!this.#running.has(id)) void this.#start(id, key);
    return {};
  }

  /** Stops the runs whose steps have changed or gone. */
  stopOutdated(): void {
    for (const [id, { key }] of this.#running) {
      if (key !== undefined && (!this.#pipeline.step(id) || this.#pipeline.keyOf(id) !== key)) this.#stop(id);
    }
  }

  /** Stops every step, without holding that against it. */
  stopSteps(): void {
    for (const [id, { key }] of this.#running) if (key !== undefined) this.#stop(id);
  }

  cancel(): void {
    for (const [id, { key }] of this.#running) {
      const step = this.#pipeline.step(id);
      // What only serves a control, such as a column's levels, is quick, and has no place to say that it was cancelled.
      const isAnalysis = step && 'command' in step && catalogue[step.command].analysis;
      if (key && isAnalysis)
        this.#failures.set(id, { key, error: new ExprismError('Cancelled. Your data is still loaded.') });
      this.#stop(id);
    }
  }

  forgetFailures(): void {
    this.#failures.clear();
  }

  /** Does some work with progress and cancellation, in place of earlier work of the same id. */
  async track<Result>(id: string, work: (control: Control) => Promise<Result>, key?: string): Promise<Result> {
    const running = { key, controller: new AbortController() };
    this.#stop(id);
    this.#running.set(id, running);
    try {
      return await work({ signal: running.controller.signal, onProgress: (progress) => this.#report(progress) });
    } finally {
      if (this.#running.get(id) === running) this.#running.delete(id);
      this.#report(undefined);
    }
  }

  /** Its own, or that of a step that it needs, which asking for this one must not start again. */
  #failureOf(id: string): ExprismError | undefined {
    const failure = this.#failures.get(id);
    if (failure && failure.key === this.#pipeline.keyOf(id)) return failure.error;
    const step = this.#pipeline.step(id);
    return (
      step &&
      dependenciesOf(step)
        .map((needed) => this.#failureOf(needed))
        .find(Boolean)
    );
  }

  #stop(id: string): void {
    this.#running.get(id)?.controller.abort();
    this.#running.delete(id);
  }

  async #start(id: string, key: string): Promise<void> {
    try {
      await this.track(id, (control) => this.#pipeline.result(id, control), key);
    } catch (error) {
      // A step cancelled only because it shared work with an outdated one is simply asked for again.
      if (!isCancelled(error)) this.#failures.set(id, { key, error: asError(error) });
    }
    this.#onSettled(id);
  }

  #report(progress: Progress | undefined): void {
    this.progress = progress;
    queueMicrotask(() => this.dispatchEvent(new Event('progress')));
  }
}
