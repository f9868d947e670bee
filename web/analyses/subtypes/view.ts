import { html, nothing } from 'lit';
import type { TemplateCalls } from '../../engine/generated/commands.ts';
import { addFiles, removeFile } from '../../study/file-actions.ts';
import { withGroupSet } from '../../study/kept-groups.ts';
import { figureOf, tableOf, tabs } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { chooseFiles, downloadTable } from '../../ui/files.ts';
import { emptyOf } from '../kit/groups-view.ts';
import type { Shown } from '../kit/shown.ts';
import { View } from '../kit/view.ts';
import { analyses } from './definition.ts';
import './partitions-element.ts';

const parts = [
  ['found', 'Found in the data'],
  ['centroids', 'From centroids'],
  ['markers', 'From marker lists'],
] as const;

class SubtypesView extends View {
  override render() {
    const { session } = this;
    if (!session.has('prepared')) return emptyOf('Drop an expression matrix here to find or call its subtypes.');
    const part = session.view.subtypePart ?? (session.lackOf(analyses.centroids) ? 'found' : 'centroids');
    return html`<div class="stack">
      ${tabs('Subtypes', parts, part, (next) => session.choose('subtypePart', next))}
      ${part === 'found' ? html`<exprism-partitions></exprism-partitions>` : part === 'markers' ? this.#markers() : this.#centroids()}
    </div>`;
  }

  #markers() {
    const wanted = analyses.markers;
    if (this.session.lackOf(wanted)) {
      return emptyOf(
        'Drop a GMT file here with one list of marker genes for each subtype, as published for the colorectal CMS. Lists named X_UP and X_DN are the high and low markers of X.',
      );
    }
    const render = (shown: Shown, { groups }: TemplateCalls) => {
      const keep = () => this.session.edit((study) => withGroupSet(study, 'Template calls', groups));
      return html`${shown.figures().map(figureOf)}${shown.tables().map(tableOf)}
        <div><button @click=${keep}>Add these subtypes to your groups</button></div>`;
    };
    return html`${this.optionsFor(wanted)}${this.presenting(wanted, render)}`;
  }

  #centroids() {
    const { session } = this;
    const wanted = analyses.centroids;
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
