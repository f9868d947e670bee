import { html, nothing } from 'lit';
import { addFiles, removeFile } from '../../study/file-actions.ts';
import { figureOf, tableOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { chooseFiles, downloadTable } from '../../ui/files.ts';
import { emptyOf } from '../kit/groups-view.ts';
import type { Shown } from '../kit/shown.ts';
import { View } from '../kit/view.ts';

const wanted = { command: 'subtypes' } as const;

class SubtypesView extends View {
  override render() {
    const { session } = this;
    if (!session.has('prepared')) return emptyOf('Drop an expression matrix here to call its subtypes.');
    const invitation =
      'Drop a centroid file here, such as the published PAM50, with genes in rows and a column for each subtype. Or choose a clinical column above to train centroids on.';
    return html`<div class="stack">
      ${this.optionsFor(wanted)}
      ${session.lackOf(wanted) ? emptyOf(invitation) : this.presenting(wanted, (shown) => this.#results(shown))}
      ${this.#centresInput()}
    </div>`;
  }

  #results(shown: Shown) {
    const [centres, centroids] = [shown.table('reference-centres'), shown.table('trained-centroids')];
    return html`<p class="help">${shown.notes.filter((note) => /centred/i.test(note)).join(' ')}</p>
      ${shown.figures().map(figureOf)}${tableOf(shown.table('subtypes'))}
      <div class="row">
        ${centres ? html`<button @click=${() => downloadTable(centres)}>Save reference centres</button>` : nothing}
        ${centroids ? html`<button @click=${() => downloadTable(centroids)}>Save the trained centroids</button>` : nothing}
      </div>`;
  }

  #centresInput() {
    const { session } = this;
    const loaded = session.study.files.find((file) => session.data.roleOf(file) === 'centres');
    const load = async () =>
      addFiles(
        session,
        (await chooseFiles({ multiple: false })).map((file) => ({ file, role: 'centres' })),
      );
    return html`<div class="card stack tight">
      <h2>Reference centres</h2>
      <p class="muted">Centres saved from a mixed cohort let you call a single sample or a one-sided cohort from the same platform, and keep each call independent of the others.</p>
      <div>${loaded ? html`<button @click=${() => removeFile(session, loaded)}>Stop using the loaded centres</button>` : html`<button @click=${load}>Load reference centres</button>`}</div>
    </div>`;
  }
}

define('exprism-subtypes-view', SubtypesView);
