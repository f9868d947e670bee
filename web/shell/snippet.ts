import { css, html, nothing } from 'lit';
import { View } from '../analyses/kit/view.ts';
import { withoutDefaults } from '../engine/defaults.ts';
import { nameOf } from '../engine/load.ts';
import { omitted } from '../engine/records.ts';
import { listed } from '../plot/words.ts';
import type { Page } from '../study/definition.ts';
import { filesIn } from '../study/loading.ts';
import type { Session } from '../study/session.ts';
import { errorOf } from '../ui/controls.ts';
import { define } from '../ui/element.ts';
import { download } from '../ui/files.ts';
import { baseStyles } from '../ui/styles.ts';

/** The open view's part of the study, as an element. It gives the same numbers because it has the same plan. */
async function snippetOf(session: Session, { embed }: Page) {
  const { recipeOf } = await import('../study/sharing.ts');
  const { plan, pipeline, view } = session;
  const shown = session.shown.map((wanted) => session.analysisFor(wanted).id);
  const ids = plan.analyses
    .filter(({ id, follows = '' }) => shown.includes(id) || shown.includes(follows))
    .map(({ id }) => id);
  const { recipe, leftOut, sampleList } = await recipeOf(pipeline, plan, ids);
  // The page's own choices, without the defaults that a saved recipe spells out.
  const analyses = recipe.analyses.map((each) => ({
    ...each,
    options: plan.analyses.find(({ id }) => id === each.id)?.options,
  }));
  const brief = { ...recipe, preparation: withoutDefaults('prepare', recipe.preparation), analyses };
  const json = (role: string, value: object) =>
    `  <script type="application/json" data-role="${role}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
  const text = [
    `<script type="module" src="${new URL('elements.js', document.baseURI)}"></script>`,
    `<${embed}>`,
    json('recipe', brief),
    json('view', omitted(view, ['page', 'patient', 'decomposeSample'])),
    `</${embed}>`,
  ].join('\n');
  const ownFiles = filesIn(recipe).filter(
    (file) => 'file' in file && (!recipe.example || file.file === sampleList?.name),
  );
  return { text, files: ownFiles.map(nameOf), sampleList, isWhole: leftOut.length === 0 };
}

/** The HTML that shows the current view on another site. */
export class Snippet extends View {
  static override properties = { page: { attribute: false }, isOpen: { state: true } };
  static override styles = [baseStyles, css`dialog { width: 640px; } pre { max-height: 280px; overflow-y: auto; }`];

  declare page: Page;
  declare private isOpen: boolean;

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
        ${this.isOpen ? this.#content() : nothing}
      </div></dialog>`;
  }

  #content() {
    const { session, page } = this;
    const { value, error } = this.awaited('snippet', [session.study, session.view], () => snippetOf(session, page));
    if (!value) return errorOf(error?.message);
    const { text, files, sampleList, isWhole } = value;
    if (!isWhole)
      return html`<p class="caution">This view uses groups that name patients, which a snippet does not carry. Put the groups in a column of the clinical table, and choose that.</p>`;
    return html`<pre>${text}</pre>
      <p class="help">The script comes from this site, so it works for as long as this address does. To be independent of it, copy the site beside your page and change the script's address.</p>
      ${files.length > 0 ? html`<p class="caution">The snippet holds no data. Put ${listed(files)} beside your page, where every visitor can read them: publish only what may be public.</p>` : nothing}
      <div class="row"><button class="primary" @click=${() => navigator.clipboard.writeText(text)}>Copy</button>
        ${sampleList ? html`<button @click=${() => download(sampleList.name, sampleList)}>Save ${sampleList.name}</button>` : nothing}</div>`;
  }
}

define('exprism-snippet', Snippet);
