import { css, html } from 'lit';
import { View } from '../analyses/kit/view.ts';
import { nameOf } from '../engine/load.ts';
import type { Session } from '../study/session.ts';
import { define } from '../ui/element.ts';
import { baseStyles } from '../ui/styles.ts';
import { attributeOf } from './embed/attributes.ts';
import type { Page } from './pages.ts';

const quoted = (text: string) => {
  const safe = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return text.includes('"') ? `'${safe.replaceAll("'", '&#39;')}'` : `"${safe}"`;
};

function snippetOf(session: Session, page: Page, script: string): string {
  const { data } = session;
  const attributes = new Map<string, string>(data.example ? [['example', data.example]] : []);
  for (const file of data.example ? [] : data.files) {
    const role = data.roleOf(file);
    if (!role) continue;
    const name = attributeOf(role);
    attributes.set(name, `${attributes.get(name) ?? ''} ${encodeURIComponent(nameOf(file))}`.trim());
  }
  const groups = session.chosenGroups;
  const groupStep = `${page.id}-${groups?.id}`;
  if (groups && session.has(groupStep)) attributes.set('groups', groups.source === 'column' ? groups.label : groups.id);
  const options = session.overrides[session.has(groupStep) ? groupStep : page.id]?.options;
  for (const [name, value] of Object.entries({ preparation: data.settings.preparation, options })) {
    if (Object.keys(value ?? {}).length > 0) attributes.set(name, JSON.stringify(value));
  }
  const lines = [...attributes].map(([name, value]) => `\n  ${name}=${quoted(value)}`).join('');
  return `<script type="module" src="${script}"></script>\n<${page.embed}${lines}\n></${page.embed}>`;
}

/** The HTML that shows the current view on another site. */
export class Snippet extends View {
  static override properties = { page: { attribute: false } };
  static override styles = [baseStyles, css`dialog { width: 640px; }`];

  declare page: Page;

  override render() {
    const snippet = snippetOf(this.session, this.page, new URL('elements.js', document.baseURI).href);
    const dialog = () => this.renderRoot.querySelector('dialog');
    return html`
      <button class="quiet" @click=${() => dialog()?.showModal()}>Embed</button>
      <dialog class="card" aria-labelledby="title" closedby="any"><div class="stack">
        <div class="row spread"><h2 id="title">Show this view on your own page</h2><button class="quiet" @click=${() => dialog()?.close()}>Close</button></div>
        <pre>${snippet}</pre>
        ${this.session.data.example ? '' : html`<p class="caution">The snippet holds no data. It expects the files beside your page, where every visitor can read them: publish only what may be public.</p>`}
        <div><button class="primary" @click=${() => navigator.clipboard.writeText(snippet)}>Copy</button></div>
      </div></dialog>`;
  }
}

define('exprism-snippet', Snippet);
