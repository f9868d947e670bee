import { css, html } from 'lit';
import { messageOf } from '../../engine/errors.ts';
import { catalogue } from '../../engine/generated/catalogue.ts';
import { errorOf } from '../../ui/controls.ts';
import { define, ExprismElement } from '../../ui/element.ts';
import { chooseFiles } from '../../ui/files.ts';
import type { ResultDetail, SelectionDetail } from './events.ts';
import '../../ui/status.ts';
import { pages } from '../../analyses/definitions.ts';
import { openSession } from '../../analyses/kit/page-session.ts';
import { problemOf } from '../../analyses/kit/problem.ts';
import type { Session } from '../../study/session.ts';
import { baseStyles } from '../../ui/styles.ts';
import { viewOf } from '../view-of.ts';
import type { Workbench } from '../workbench.ts';
import { setUp } from './setting-up.ts';
import { givenFiles, jsonChild } from './sources.ts';

/** One view, or the whole application, with the data that its host element points to. */
export class Embed extends ExprismElement {
  static override properties = { failure: { state: true }, isLoading: { state: true } };
  static override styles = [baseStyles, css`.empty { display: grid; gap: 12px; justify-items: center; }`];

  providedSession: Session | undefined;
  declare private failure: string | undefined;
  declare private isLoading: boolean;
  readonly #host: HTMLElement;
  readonly #view: string;
  #workbench: Workbench | undefined;
  #isClosed = false;

  constructor(host: HTMLElement, view: string) {
    super();
    this.#host = host;
    this.#view = view;
    void this.#loading(() => this.#start());
  }

  close(): void {
    this.#isClosed = true;
    this.#workbench?.clear();
    this.providedSession?.close();
  }

  override render() {
    if (this.isLoading) return html`<div class="outcome" aria-busy="true"><exprism-status></exprism-status></div>`;
    if (this.#workbench) return html`${errorOf(this.failure)}${this.#workbench}`;
    const session = this.providedSession;
    const problem =
      session?.study.files.map((file) => session.data.failureOf(file)).find(Boolean) ?? session?.loaded.error;
    const needs = pages.find(({ id }) => id === this.#view)?.clinicalOnly ? 'clinical' : 'prepared';
    if (!this.failure && !problem && session?.has(needs)) return viewOf(this.#view);
    const onDrop = (event: DragEvent) => {
      event.preventDefault();
      this.#open([...(event.dataTransfer?.files ?? [])]);
    };
    return html`<div class="stack">${errorOf(this.failure)}${session && problemOf(session, problem)}
      <div class="empty" @dragover=${(event: Event) => event.preventDefault()} @drop=${onDrop}>
        <p>Drop an expression matrix here, and a clinical table if you have one. They stay on this computer.</p>
        <button class="primary" @click=${async () => this.#open(await chooseFiles())}>Choose files</button>
      </div></div>`;
  }

  async #start(): Promise<void> {
    const host = this.#host;
    const files = await givenFiles(host);
    const hasData = host.matches('[example], [workspace]') || files.length > 0 || jsonChild(host, 'recipe');
    const session = hasData ? await this.#session() : undefined;
    if (session) await setUp(session, host, this.#view === 'app' ? 'overview' : this.#view, files);
    if (this.#view !== 'app') return;

    const workbench = new (await import('../workbench.ts')).Workbench();
    workbench.adopt(session);
    workbench.addEventListener('session', (event) => this.#relay((event as CustomEvent).detail));
    this.#workbench = workbench;
  }

  #open(files: File[]): void {
    if (files.length === 0) return;
    const dropped = files.map((file) => ({ file }));
    void this.#loading(async () => setUp(await this.#session(), this.#host, this.#view, dropped));
  }

  async #session(): Promise<Session> {
    if (this.providedSession) return this.providedSession;
    const session = await openSession();
    session.isEmbedded = this.#view !== 'app';
    session.addEventListener('change', () => this.requestUpdate());
    this.#relay(session);
    this.providedSession = session;
    return session;
  }

  #relay(session: Session | undefined): void {
    session?.addEventListener('selection', () => {
      const { samples, label } = session.selection;
      this.#announce('selection', { samples: [...samples], label } satisfies SelectionDetail);
    });
    session?.addEventListener('result', (event) => {
      const step = session.pipeline.step((event as CustomEvent).detail);
      if (!step || !('command' in step) || !catalogue[step.command].analysis) return;
      this.#announce('result', {
        command: step.command,
        result: session.pipeline.peek<object>(step.id) ?? {},
      } satisfies ResultDetail);
    });
  }

  #announce(type: string, detail: object): void {
    this.#host.dispatchEvent(new CustomEvent(`exprism-${type}`, { detail, bubbles: true }));
  }

  async #loading(work: () => Promise<void>): Promise<void> {
    this.isLoading = true;
    this.failure = await work().then(() => undefined, messageOf);
    this.isLoading = false;
    if (this.#isClosed) this.close();
  }
}

define('exprism-embed', Embed);
