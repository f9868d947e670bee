import type { Control, Progress } from '../engine/engine.ts';
import { isCancelled, messageOf } from '../engine/errors.ts';
import type { Pipeline } from '../engine/pipeline.ts';

interface Running {
  key: string;
  controller: AbortController;
}

/** Starts the steps that views ask for, and remembers which are running and which have failed. */
export class Runs extends EventTarget {
  /** Of whatever the engine is doing now. Each change emits `progress`. */
  progress: Progress | undefined;
  readonly #pipeline: Pipeline;
  readonly #onSettled: (id: string) => void;
  readonly #running = new Map<string, Running>();
  readonly #failures = new Map<string, { key: string; message: string }>();

  constructor(pipeline: Pipeline, onSettled: (id: string) => void) {
    super();
    this.#pipeline = pipeline;
    this.#onSettled = onSettled;
  }

  get isBusy(): boolean {
    return this.#running.size > 0;
  }

  /** The step's result if it is up to date. If not, the step starts, replacing an outdated run of it. */
  request(id: string): { value?: object; error?: string } {
    let key: string;
    try {
      key = this.#pipeline.keyOf(id);
    } catch (error) {
      return { error: messageOf(error) };
    }
    if (this.#running.get(id)?.key !== key) this.#running.get(id)?.controller.abort();
    const value = this.#pipeline.peek<object>(id);
    if (value) return { value };
    const failure = this.#failures.get(id);
    if (failure?.key === key) return { error: failure.message };
    if (this.#running.get(id)?.key !== key) void this.#start(id, key);
    return {};
  }

  cancel(): void {
    for (const [id, { key, controller }] of this.#running) {
      this.#failures.set(id, { key, message: 'Cancelled. Your data is still loaded.' });
      controller.abort();
    }
  }

  forgetFailures(): void {
    this.#failures.clear();
  }

  /** Does some work with progress and cancellation, in place of earlier work of the same id. */
  async track<Result>(id: string, work: (control: Control) => Promise<Result>, key = ''): Promise<Result> {
    const running = { key, controller: new AbortController() };
    this.#running.get(id)?.controller.abort();
    this.#running.set(id, running);
    try {
      return await work({ signal: running.controller.signal, onProgress: (progress) => this.#report(progress) });
    } finally {
      if (this.#running.get(id) === running) this.#running.delete(id);
      this.#report(undefined);
    }
  }

  async #start(id: string, key: string): Promise<void> {
    try {
      await this.track(id, (control) => this.#pipeline.result(id, control), key);
    } catch (error) {
      // A step cancelled only because it shared work with an outdated one is simply asked for again.
      if (!isCancelled(error)) this.#failures.set(id, { key, message: messageOf(error) });
    }
    this.#onSettled(id);
  }

  #report(progress: Progress | undefined): void {
    this.progress = progress;
    queueMicrotask(() => this.dispatchEvent(new Event('progress')));
  }
}
