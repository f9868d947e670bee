const mostUndone = 200;

/** States that never change, so that going back to one costs nothing. */
export class History<State> {
  present: State;
  #past: State[] = [];
  #future: State[] = [];

  constructor(first: State) {
    this.present = first;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  push(next: State): void {
    this.#past = [...this.#past, this.present].slice(-mostUndone);
    this.#future = [];
    this.present = next;
  }

  restart(first: State): void {
    this.#past = [];
    this.#future = [];
    this.present = first;
  }

  /** False if there was nothing to undo. */
  undo(): boolean {
    return this.#move(this.#past, this.#future);
  }

  redo(): boolean {
    return this.#move(this.#future, this.#past);
  }

  #move(from: State[], to: State[]): boolean {
    const next = from.pop();
    if (next === undefined) return false;
    to.push(this.present);
    this.present = next;
    return true;
  }
}
