import { css, html, nothing } from 'lit';
import { View } from '../analyses/kit/view.ts';
import { messageOf } from '../engine/errors.ts';
import { listed } from '../plot/words.ts';
import type { Page } from '../study/definition.ts';
import { errorOf } from '../ui/controls.ts';
import { define } from '../ui/element.ts';
import { download } from '../ui/files.ts';
import { baseStyles } from '../ui/styles.ts';
import type { Embedding } from './publishing.ts';

const publishing = () => import('./publishing.ts');

/** The means to show the open view, or the whole study, on another site. */
export class Snippet extends View {
  static override properties = { page: { attribute: false }, isOpen: { state: true }, failure: { state: true } };
  static override styles = [baseStyles, css`dialog { width: 640px; } pre { max-height: 200px; overflow-y: auto; }`];

  declare page: Page;
  declare private isOpen: boolean;
  declare private failure: string | undefined;

  override render() {
    const dialog = () => this.renderRoot.querySelector('dialog');
    const onToggle = (isOpen: boolean) => () => {
      this.isOpen = isOpen;
      if (isOpen) dialog()?.showModal();
    };
    return html`
      <button class="quiet" @click=${onToggle(true)}>Embed</button>
      <dialog class="card" aria-labelledby="title" closedby="any" @close=${onToggle(false)}><div class="stack">
        <div class="row spread"><h2 id="title">Show this view on your own page</h2><button class="quiet" @click=${() => dialog()?.close()}>Close</button></div>
        ${this.isOpen ? [this.#view(), this.#study(), errorOf(this.failure)] : nothing}
      </div></dialog>`;
  }

  #view() {
    const { session, page } = this;
    const { value, error } = this.awaited('snippet', [session.study, session.view], async () => {
      const { embeddingOfView, snippetOf } = await publishing();
      const embedding = await embeddingOfView(session, page);
      return { embedding, text: embedding && snippetOf(embedding, new URL('elements.js', document.baseURI).href) };
    });
    if (!value) return errorOf(error?.message);
    const { embedding, text = '' } = value;
    if (!embedding)
      return html`<p class="caution">This view uses groups that name patients, which a snippet does not carry. Put them in a column of the clinical table and choose that, or publish the whole study.</p>`;
    const names = embedding.files.map(({ name }) => name);
    return html`<pre tabindex="0">${text}</pre>
      <p class="help">The snippet loads its script from this address. A downloaded page has its own copy, and works on any static host.</p>
      ${names.length > 0 ? html`<p class="caution">The snippet holds no data, and expects ${listed(names)} beside your page. The downloaded page holds those patient data, and every visitor can read them: publish only what may be public.</p>` : html`<p class="help">Neither holds any data of yours.</p>`}
      <div class="row"><button class="primary" @click=${() => navigator.clipboard.writeText(text)}>Copy</button>
        <button @click=${() => this.#download(page.id, page.title, async () => embedding)}>Download as a page</button></div>`;
  }

  #study() {
    const embedding = async () => (await publishing()).embeddingOfStudy(this.session);
    return html`<div class="stack tight"><h3>The whole study</h3>
      <p class="help">Every page, with your groups and results. It holds all the files that you loaded, and so all their patient data.</p>
      <div><button @click=${() => this.#download('study', 'Exprism', embedding)}>Download the study as a page</button></div></div>`;
  }

  async #download(name: string, title: string, embedding: () => Promise<Embedding>): Promise<void> {
    try {
      download(`exprism-${name}.zip`, await (await publishing()).folderOf(await embedding(), title), 'application/zip');
      this.failure = undefined;
    } catch (error) {
      this.failure = messageOf(error);
    }
  }
}

define('exprism-snippet', Snippet);
