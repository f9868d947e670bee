import { type CSSResultGroup, html, nothing, render } from 'lit';
import { live } from 'lit/directives/live.js';
import { openSession } from '../../analyses/kit/page-session.ts';
import { View } from '../../analyses/kit/view.ts';
import type { Engine } from '../../engine/engine.ts';
import { messageOf } from '../../engine/errors.ts';
import { errorOf, typed } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { fragmentOf, stateFrom } from './link.ts';
import { masthead, pageStyles } from './page.ts';
import { type LessonId, syllabus } from './syllabus.ts';

export interface Answer {
  text: string;
  /** Shown once it is picked: why it is right, or where it goes astray. */
  why: string;
  right?: boolean;
}

export interface Computed<Value> {
  value?: Value;
  error?: string | undefined;
}

/** Each field is a number, string or boolean, or a list of them; a list that starts empty holds numbers. */
type Kept<State> = State & { answers: number[] };

/** One page of teaching. All that the student changes is in `state`, and so in the page's address. */
export abstract class Lesson<State extends object> extends View {
  static override styles: CSSResultGroup = pageStyles;

  readonly #place: number;
  readonly #initial: Kept<State>;
  #state: Kept<State>;
  readonly #computations = new Map<string, Computed<unknown> & { key?: string; isRunning?: boolean }>();
  #questions = 0;
  #linkTimer: ReturnType<typeof setTimeout> | undefined;
  #copied: Kept<State> | undefined;

  constructor(id: LessonId, initial: State) {
    super();
    this.#place = syllabus.findIndex((lesson) => lesson.id === id);
    this.#initial = { ...initial, answers: [] };
    this.#state = stateFrom(location.hash, this.#initial);
    addEventListener('hashchange', () => this.set(stateFrom(location.hash, this.#initial)));
  }

  /** The lesson's <section>s. */
  protected abstract content(): unknown;

  get state(): Readonly<State> {
    return this.#state;
  }

  set(change: Partial<State>): void {
    this.#state = { ...this.#state, ...change };
    this.requestUpdate();
    // Browsers limit how often an address may change.
    clearTimeout(this.#linkTimer);
    this.#linkTimer = setTimeout(() => this.#writeLink(), 200);
  }

  /**
   * Runs the engine again whenever the inputs, which are plain JSON, change. One run goes at a time and the last value
   * stays meanwhile, so that dragging is smooth. `compute` releases any handle that it makes only for itself.
   */
  compute<Inputs, Value>(
    name: string,
    inputs: Inputs,
    compute: (engine: Engine, inputs: Inputs) => Promise<Value>,
  ): Computed<Value> {
    const known = this.#computations.get(name) ?? {};
    this.#computations.set(name, known);
    const key = JSON.stringify(inputs);
    if (known.key !== key && !known.isRunning) {
      Object.assign(known, { key, isRunning: true });
      void compute(this.session.engine, inputs)
        .then(
          (value) => ({ value, error: undefined }),
          (error) => ({ error: messageOf(error) }),
        )
        .then((outcome) => {
          Object.assign(known, outcome, { isRunning: false });
          this.requestUpdate();
        });
    }
    return known as Computed<Value>;
  }

  /** Things to try or to break, each with a button that sets it up. */
  experiments(...list: [text: string, change: Partial<State>][]) {
    const show = (change: Partial<State>) => (event: Event) => {
      this.set(change);
      const lab = (event.target as Element).closest('.experiments')?.previousElementSibling;
      lab?.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
    };
    return html`<div class="experiments"><span class="eyebrow">Try it</span>${list.map(
      ([text, change]) =>
        html`<div><p>${text}</p><button aria-label="Show me: ${text}" @click=${show(change)}>Show me</button></div>`,
    )}</div>`;
  }

  /** Questions are numbered in the order they are rendered, so render all of them every time. */
  question(ask: string, answers: Answer[]) {
    const number = this.#questions++;
    const given = this.#state.answers;
    const picked = answers[given[number] ?? -1];
    const verdict = picked?.right ? 'right' : 'wrong';
    const pick = (index: number) => {
      const all = Array.from({ length: this.#questions }, (_, each) => (each === number ? index : (given[each] ?? -1)));
      this.set({ answers: all } as Partial<Kept<State>>);
    };
    return html`<div class="question" role="group" aria-label=${ask}>
      <span class="eyebrow">Question ${number + 1}</span><h3>${ask}</h3>
      ${answers.map((answer, index) => html`<button aria-pressed=${answer === picked} class=${answer === picked ? verdict : ''} @click=${() => pick(index)}>${answer.text}</button>`)}
      <p role="status">${picked ? html`<strong class=${verdict}>${picked.right ? 'Right.' : 'Not quite.'}</strong> ${picked.why}` : nothing}</p>
    </div>`;
  }

  override render() {
    this.#questions = 0;
    const content = this.content();
    const [before, lesson, after] = [-1, 0, 1].map((offset) => syllabus[this.#place + offset]);
    const isBusy = [...this.#computations.values()].some(({ isRunning }) => isRunning);
    const actions = html`<button @click=${() => this.set(this.#initial)}>Start again</button>
      <button @click=${() => this.#copyLink()}>${this.#copied === this.#state ? 'Link copied' : 'Copy a link to this state'}</button>`;
    return html`${masthead(actions)}
      <main aria-busy=${isBusy}>
        <p class="eyebrow">Lesson ${this.#place + 1} of ${syllabus.length}</p>
        <h1>${lesson?.title}</h1>
        <p class="lede">${lesson?.blurb}</p>
        ${content}
        <nav class="pager row spread" aria-label="Lessons">
          ${before ? html`<a href="${before.id}.html">← ${before.title}</a>` : html`<a href="./">← All lessons</a>`}
          ${after ? html`<a href="${after.id}.html">${after.title} →</a>` : html`<a href="../">Try your own cohort →</a>`}
        </nav>
      </main>`;
  }

  #writeLink(): void {
    history.replaceState(null, '', `#${fragmentOf(this.#state, this.#initial)}`);
  }

  async #copyLink(): Promise<void> {
    this.#writeLink();
    await navigator.clipboard.writeText(location.href);
    this.#copied = this.#state;
    this.requestUpdate();
  }
}

/** Back, forward, and a slider over steps 0 to `last`. */
export const stepper = (label: string, step: number, last: number, onStep: (step: number) => void) => html`
  <div class="row stepper" role="group" aria-label=${label}>
    <button ?disabled=${step <= 0} @click=${() => onStep(step - 1)}>Back</button>
    <button class="primary" ?disabled=${step >= last} @click=${() => onStep(step + 1)}>Next step</button>
    <input type="range" aria-label=${label} min="0" max=${last} .value=${live(String(step))} @input=${(event: Event) => onStep(Number(typed(event)))}>
    <span class="muted">${step} of ${last}</span>
  </div>`;

/** Starts the engine, and shows the lesson as the whole page. */
export async function startLesson(lesson: new () => Lesson<object>): Promise<void> {
  define('exprism-lesson', lesson);
  try {
    Object.assign(document.body, { providedSession: await openSession() }).append(new lesson());
  } catch (error) {
    render(errorOf(messageOf(error)), document.body);
  }
}
