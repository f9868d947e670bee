import { html, nothing } from 'lit';
import { mainAnalyses, subtypesStep } from '../../study/analyses.ts';
import { figureOf, tableOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { chooseFiles, downloadTable } from '../../ui/files.ts';
import { emptyOf } from '../kit/groups-view.ts';
import { type Shown, View } from '../kit/view.ts';

class SubtypesView extends View {
  override render() {
    const { session } = this;
    if (!session.has('prepared')) return emptyOf('Drop an expression matrix here to call its subtypes.');
    const step = subtypesStep(session);
    const invitation =
      'Drop a centroid file here, such as the published PAM50, with genes in rows and a column for each subtype. Or choose a clinical column above to train centroids on.';
    return html`<div class="stack">
      ${this.optionsFor(step)}
      ${mainAnalyses.subtypes?.step(session) ? this.presenting(step, (shown, { notes }) => this.#results(shown, notes)) : emptyOf(invitation)}
      ${this.#centresInput()}
    </div>`;
  }

  #results({ figures, tables: [calls, centres, centroids] }: Shown, notes: string[]) {
    return html`<p class="help">${notes.filter((note) => /centred/i.test(note)).join(' ')}</p>
      ${figures.map(figureOf)}${tableOf(calls)}
      <div class="row">
        ${centres ? html`<button @click=${() => downloadTable(centres)}>Save reference centres</button>` : nothing}
        ${centroids ? html`<button @click=${() => downloadTable(centroids)}>Save the trained centroids</button>` : nothing}
      </div>`;
  }

  #centresInput() {
    const { data } = this.session;
    const loaded = data.files.find((file) => data.roleOf(file) === 'centres');
    const load = async () =>
      data.add((await chooseFiles({ multiple: false })).map((file) => ({ file, role: 'centres' })));
    return html`<div class="card stack tight">
      <h2>Reference centres</h2>
      <p class="muted">Centres saved from a mixed cohort let you call a single sample or a one-sided cohort from the same platform, and keep each call independent of the others.</p>
      <div>${loaded ? html`<button @click=${() => data.remove(loaded)}>Stop using the loaded centres</button>` : html`<button @click=${load}>Load reference centres</button>`}</div>
    </div>`;
  }
}

define('exprism-subtypes-view', SubtypesView);
