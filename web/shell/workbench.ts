import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { messageOf } from '../engine/errors.ts';
import { counted } from '../plot/words.ts';
import { errorOf, select } from '../ui/controls.ts';
import { define, ExprismElement } from '../ui/element.ts';
import { chooseFiles } from '../ui/files.ts';
import '../ui/status.ts';
import { openExample, openFiles } from '../study/opening.ts';
import { Session } from '../study/session.ts';
import { baseStyles } from '../ui/styles.ts';
import logo from './logo.svg';
import { type Page, pages, sections } from './pages.ts';
import './selection-bar.ts';
import './snippet.ts';
import { viewOf } from './view-of.ts';
import './welcome.ts';
import { workbenchStyles } from './workbench-styles.ts';

/** The whole application: the empty page, then the steps from data to report. Emits `navigate` and `session`. */
export class Workbench extends ExprismElement {
  static override styles = [baseStyles, workbenchStyles];
  static override properties = {
    providedSession: { attribute: false },
    extras: { attribute: false },
    failure: { state: true },
    isOpening: { state: true },
    isDropping: { state: true },
  };

  declare providedSession: Session | undefined;
  /** Shown at the end of the top bar. */
  declare extras: unknown;
  declare private failure: string | undefined;
  declare private isOpening: boolean;
  declare private isDropping: boolean;

  get isEmpty(): boolean {
    return !this.isOpening && !this.providedSession?.data.hasFiles;
  }

  get hasUnsavedWork(): boolean {
    return this.providedSession?.hasUnsavedWork ?? false;
  }

  show(page: string): void {
    this.providedSession?.remember('page', page || 'data');
  }

  /** Loads data files, a recipe or a workspace. */
  open(files: File[]): Promise<void> {
    return files.length > 0 ? this.#opening((session) => openFiles(session, files)) : Promise.resolve();
  }

  openExample(name: string): Promise<void> {
    return this.#opening(async (session) => {
      await openExample(session, name);
      session.remember('page', 'overview');
      return session;
    });
  }

  /** Frees all that is loaded. */
  clear(): void {
    this.adopt(undefined);
  }

  override render() {
    const session = this.providedSession;
    const isLoaded = session?.data.hasFiles;
    const welcome = html`<div class="outcome row">
      ${this.isOpening ? html`<exprism-status></exprism-status>` : nothing}
      <exprism-welcome ?inert=${this.isOpening} @files=${(event: CustomEvent) => this.open(event.detail)}
        @example=${(event: CustomEvent) => this.openExample(event.detail)}></exprism-welcome></div>`;
    return html`
      <div class="frame ${this.isDropping ? 'dropping' : ''}" @dragover=${this.#onDrag} @dragleave=${this.#onDrag} @drop=${this.#onDrag}>
        <header class="bar">
          <span class="brand"><img src=${logo} alt="">Exprism</span>
          ${isLoaded ? this.#actions(session) : html`<span class="cohort"></span>`}
          ${this.extras}
        </header>
        ${keyed(session, isLoaded ? this.#body(session) : html`<main class="stack" style="align-content:stretch">${errorOf(this.failure)}${welcome}</main>`)}
      </div>`;
  }

  #actions(session: Session) {
    const { name } = session.data;
    const size = session.pipeline.peek<'prepare'>('prepared');
    const save = () => this.#reporting(async () => (await import('../study/workspace.ts')).downloadWorkspace(session));
    const startOver = () => this.#mayDiscard() && this.clear();
    return html`
      <span class="cohort">${session.data.example === 'simulated' ? html`<span class="badge">Simulated data</span> ` : nothing}<b>${name}</b>${size?.geneCount ? ` · ${counted(size.geneCount, 'gene')} × ${counted(size.sampleCount, 'sample')}` : ''}</span>
      <span>
        <button class="quiet" @click=${async () => this.open(await chooseFiles())}>Add files</button>
        <button class="quiet" @click=${save}>Save workspace</button>
        <button class="quiet" @click=${startOver}>Start over</button>
      </span>`;
  }

  #body(session: Session) {
    const isReady = session.data.isReady;
    const hasTable = session.has('clinical') && !session.data.error;
    const open = pages.filter(({ id, clinicalOnly }) => isReady || id === 'data' || (clinicalOnly && hasTable));
    const page = open.find(({ id }) => id === session.settings.page) ?? (pages[0] as Page);
    const next = open[open.indexOf(page) + 1];
    const link = ({ id, title }: Page) =>
      html`<button aria-current=${id === page.id ? 'page' : nothing} ?disabled=${!open.some((each) => each.id === id)} @click=${() => this.#go(id)}>${title}</button>`;
    const action =
      page.id === 'data'
        ? html`<button class="primary" ?disabled=${!isReady} @click=${() => this.#go('overview')}>Analyse everything</button>`
        : page.embed && html`<exprism-snippet .page=${page}></exprism-snippet>`;
    return html`
      <div class="body" @open-page=${(event: CustomEvent) => this.#go(event.detail)}>
        <nav aria-label="Steps">
          <div>${sections.map((section) => html`<p>${section.title}</p>${section.pages.map(link)}`)}</div>
          ${select(
            'Step',
            open.map(({ id, title }) => [id, title] as const),
            page.id,
            (id) => this.#go(id),
          )}
        </nav>
        <main>
          <div class="page stack">
            ${errorOf(this.failure)}
            ${session.settings.notice ? html`<p class="caution" role="status">${session.settings.notice}</p>` : nothing}
            <header><div><h1 tabindex="-1">${page.title}</h1><p class="muted">${page.purpose}</p></div>${action}</header>
            ${keyed(page.id, viewOf(page.id))}
            ${next ? html`<button class="next" @click=${() => this.#go(next.id)}>Next: ${next.title} →</button>` : nothing}
          </div>
        </main>
      </div>
      <exprism-selection-bar></exprism-selection-bar>`;
  }

  async #go(page: string): Promise<void> {
    this.failure = undefined;
    delete this.providedSession?.settings.notice;
    this.show(page);
    this.emit('navigate', page);
    await this.updateComplete;
    this.renderRoot.querySelector('h1')?.focus({ preventScroll: true });
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
  }

  #onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.isDropping = event.type === 'dragover';
    if (event.type === 'drop') void this.open([...event.dataTransfer.files]);
  }

  /** The action returns the session to go on with: a workspace brings its own. */
  async #opening(action: (session: Session) => Promise<Session>): Promise<void> {
    this.isOpening = true;
    await this.#reporting(async () => {
      if (!this.providedSession) this.adopt(await Session.open());
      const session = await action(this.providedSession as Session);
      if (session === this.providedSession) return;
      if (this.#mayDiscard()) this.adopt(session);
      else session.close();
    });
    this.isOpening = false;
  }

  async #reporting(action: () => Promise<void>): Promise<void> {
    this.failure = undefined;
    try {
      await action();
    } catch (error) {
      this.failure = messageOf(error);
    }
  }

  #mayDiscard(): boolean {
    return !this.hasUnsavedWork || confirm('This work has not been saved as a workspace. Discard it?');
  }

  /** Goes on with another session, and frees the one before. */
  adopt(session: Session | undefined): void {
    this.providedSession?.close();
    this.providedSession = session;
    this.failure = undefined;
    session?.addEventListener('change', () => this.requestUpdate());
    this.emit('session', session);
  }
}

define('exprism-workbench', Workbench);
