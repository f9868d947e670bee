import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ExprismError, messageOf } from '../engine/errors.ts';
import { counted, number } from '../plot/words.ts';
import { errorOf, select } from '../ui/controls.ts';
import { define, ExprismElement } from '../ui/element.ts';
import { chooseFiles } from '../ui/files.ts';
import '../ui/status.ts';
import { droppedFiles } from '../analyses/data/dropped-files.ts';
import { askAboutFile } from '../analyses/data/file-question.ts';
import { methods, pages } from '../analyses/definitions.ts';
import { openSession } from '../analyses/kit/page-session.ts';
import { saveWorkspace } from '../analyses/kit/saving.ts';
import { withChanges } from '../engine/records.ts';
import { type Page, sections } from '../study/definition.ts';
import { openFiles } from '../study/dropping.ts';
import { openExample } from '../study/examples.ts';
import type { Session } from '../study/session.ts';
import { baseStyles } from '../ui/styles.ts';
import logo from './logo.svg';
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
  /** Counts the times that all was cleared, so that what was being opened before can tell. */
  #clearings = 0;

  get isEmpty(): boolean {
    return !this.isOpening && !this.providedSession?.study.files.length;
  }

  get hasUnsavedWork(): boolean {
    return this.providedSession?.hasUnsavedWork ?? false;
  }

  show(page: string): void {
    this.providedSession?.choose('page', page || 'data');
  }

  /** Loads data files, a recipe or a workspace. */
  async open(files: File[]): Promise<void> {
    const workspace = files.find(({ name }) => /\.exprism$/i.test(name));
    if (workspace) await this.#opening(() => this.#openWorkspace(workspace, files.length));
    else if (files.length > 0)
      await this.#opening(async () =>
        openFiles(await this.#session(), files, (doubt) => askAboutFile(this.renderRoot, doubt)),
      );
  }

  openExample(name: string, page = 'overview'): Promise<void> {
    return this.#opening(async () => {
      const session = await this.#session();
      session.choose('page', page);
      await openExample(session, name);
    });
  }

  /** Frees all that is loaded. */
  clear(): void {
    this.#clearings++;
    this.isOpening = false;
    this.adopt(undefined);
  }

  override render() {
    const session = this.providedSession;
    const isLoaded = session && (session.study.files.length > 0 || session.canUndo || session.canRedo);
    const welcome = html`<div class="outcome row">
      ${this.isOpening ? html`<exprism-status></exprism-status>` : nothing}
      <exprism-welcome ?inert=${this.isOpening} @files=${(event: CustomEvent) => this.open(event.detail)}
        @example=${(event: CustomEvent) => this.openExample(event.detail)}>${this.#manualLink('tutorial.html', 'New here? Follow the tutorial.')}</exprism-welcome></div>`;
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

  /** On another site the application comes without its manual. A new tab keeps the work in this one. */
  #manualLink(address: string, text: string) {
    return this.hasAttribute('full-page') ? html`<a href="manual/${address}" target="_blank">${text}</a>` : nothing;
  }

  #actions(session: Session) {
    const { name, study } = session;
    const size = session.pipeline.peek<'prepare'>('prepared');
    const save = () => this.#reporting(() => saveWorkspace(session));
    const startOver = () => this.#mayDiscard() && this.clear();
    return html`
      <span class="cohort">${study.example === 'simulated' ? html`<span class="badge">Simulated data</span> ` : nothing}<b>${name}</b>${size?.geneCount ? ` · ${counted(size.geneCount, 'gene')} × ${counted(size.sampleCount, 'sample')}` : ''}</span>
      ${this.#subset(session)}
      <span>
        <button class="quiet" title="Ctrl+Z" ?disabled=${!session.canUndo} @click=${() => session.undo()}>Undo</button>
        <button class="quiet" title="Ctrl+Shift+Z" ?disabled=${!session.canRedo} @click=${() => session.redo()}>Redo</button>
        <button class="quiet" @click=${async () => this.open(await chooseFiles())}>Add files</button>
        <button class="quiet" @click=${save}>Save workspace</button>
        <button class="quiet" @click=${startOver}>Start over</button>
      </span>`;
  }

  #subset(session: Session) {
    const { subset } = session.study;
    if (!subset) return nothing;
    return html`<span class="subset"><span>${number(subset.samples.length)} of ${number(subset.of)}: ${subset.label}</span>
      <button class="quiet" @click=${() => session.edit((study) => withChanges(study, { subset: undefined }))}>Back to all</button></span>`;
  }

  #body(session: Session) {
    const { error } = session.loaded;
    const isReady = session.has('prepared') && !error;
    const hasTable = session.has('clinical') && !error;
    const open = pages.filter(({ id, clinicalOnly }) => isReady || id === 'data' || (clinicalOnly && hasTable));
    const page = open.find(({ id }) => id === session.view.page) ?? (pages[0] as Page);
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
          <div>${sections.map((section) => html`<p>${section}</p>${pages.filter((each) => each.section === section).map(link)}`)}</div>
          ${select(
            'Step',
            open.map(({ id, title }) => [id, title] as const),
            page.id,
            (id) => this.#go(id),
          )}
        </nav>
        <main aria-busy=${this.isOpening}>
          <div class="page stack">
            ${errorOf(this.failure)}
            ${session.notice ? html`<p class="caution" role="status">${session.notice}</p>` : nothing}
            <header><div><h1 tabindex="-1">${page.title}</h1><p class="muted">${page.purpose} ${this.#manualLink(page.manual, 'Read the manual')}</p></div>${action}</header>
            ${keyed(page.id, viewOf(page.id))}
            ${next ? html`<button class="next" @click=${() => this.#go(next.id)}>Next: ${next.title} →</button>` : nothing}
          </div>
        </main>
      </div>
      <exprism-selection-bar></exprism-selection-bar>`;
  }

  async #go(page: string): Promise<void> {
    this.failure = undefined;
    if (this.providedSession) this.providedSession.notice = undefined;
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
    if (event.type === 'drop') void droppedFiles(event.dataTransfer).then((files) => this.open(files));
  }

  async #session(): Promise<Session> {
    if (this.providedSession) return this.providedSession;
    const session = await openSession();
    // Another drop may have come while the engine started.
    if (this.providedSession) session.close();
    else this.adopt(session);
    return this.providedSession ?? session;
  }

  /** Into a new session, and only once all of it has been checked. */
  async #openWorkspace(file: File, count: number): Promise<void> {
    if (count > 1) throw new ExprismError('A workspace holds its own files: open it alone.');
    const openIn = await (await import('../study/workspace.ts')).readWorkspace(file, methods);
    if (!this.#mayDiscard()) return;
    const session = await openSession();
    const opening = openIn(session);
    this.adopt(session);
    await opening;
  }

  async #opening(action: () => Promise<void>): Promise<void> {
    const clearings = this.#clearings;
    this.isOpening = true;
    await this.#reporting(action);
    if (clearings !== this.#clearings) return;
    this.isOpening = false;
    await this.updateComplete;
    // The button that had the focus may have gone with the empty page.
    if (document.activeElement === document.body) this.renderRoot.querySelector('h1')?.focus({ preventScroll: true });
  }

  async #reporting(action: () => Promise<void>): Promise<void> {
    const clearings = this.#clearings;
    this.failure = undefined;
    const failure = await action().then(() => undefined, messageOf);
    if (clearings === this.#clearings) this.failure = failure;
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
