import { html, nothing } from 'lit';
import type { Biclusters, ExemplarClusters } from '../../engine/generated/commands.ts';
import { withGroupSet } from '../../study/kept-groups.ts';
import { analyses } from './definition.ts';
import '../kit/group-heatmap.ts';
import { figureOf, tableOf, tabs } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { downloadTable } from '../../ui/files.ts';
import { emptyOf } from '../kit/groups-view.ts';
import type { Shown } from '../kit/shown.ts';
import { StabilityView } from '../models/stability-view.ts';
import { withNames } from '../overview/tables.ts';

const parts = [
  ['find', 'Find biclusters'],
  ['compare', 'Compare methods'],
  ['affinity', 'Affinity propagation'],
] as const;

class BiclustersView extends StabilityView {
  override render() {
    const { session } = this;
    if (!session.has('prepared')) return emptyOf('Drop an expression matrix here to find its biclusters.');
    const part = session.view.biclusterPart ?? 'find';
    return html`<div class="stack">
      ${tabs('Biclusters', parts, part, (next) => session.choose('biclusterPart', next))}
      ${part === 'compare' ? this.#compare() : part === 'affinity' ? this.#affinity() : this.#find()}
    </div>`;
  }

  #find() {
    return html`${this.optionsFor(analyses.find)}
      ${this.presenting(analyses.find, (shown, result) => this.#found(shown, result))}`;
  }

  #found(shown: Shown, { biclusters, converged }: Biclusters) {
    const { session } = this;
    const members = shown.table('bicluster-members');
    const caution = converged
      ? nothing
      : html`<p class="caution">The search did not fully converge. The notes below say where it stopped.</p>`;
    const index = Math.max(
      0,
      biclusters.findIndex(({ name }) => name === session.view.bicluster),
    );
    const chosen = biclusters[index];
    if (!chosen || !members) {
      return html`${caution}${emptyOf('No group of samples stands out by these settings. That is the right answer for a cohort without subgroups; otherwise try another method, or more genes.')}`;
    }
    const groups = { analysis: session.analysisFor(analyses.find).id };
    const names = session.need({ command: 'nameGroups', groups })?.names;
    const table = this.besideStability(analyses.find, shown.table('biclusters'));
    const named = this.memo('named', [table, names], () => table && names && withNames(table, names));
    const choose = (event: CustomEvent<number>) => session.choose('bicluster', biclusters[event.detail]?.name ?? '');
    return html`${caution}${figureOf(shown.figure('biclusters-heatmap'))}
      <exprism-table page-size="8" .table=${named ?? table} .chosen=${index} @choose=${choose}></exprism-table>
      <div class="row">
        <button @click=${() => session.select(chosen.samples, chosen.name)}>Select the samples of ${chosen.name}</button>
        <button @click=${() => downloadTable(members)}>Save all members, one to a row</button>
        <span class="help">Pick a row of the table to see its heatmap.</span>
      </div>
      ${this.stabilityOf(analyses.find, chosen.name)}
      <exprism-group-heatmap .group=${chosen}></exprism-group-heatmap>`;
  }

  #compare() {
    const render = (shown: Shown) =>
      html`${tableOf(shown.table('bicluster-methods'))}${shown.figures().map(figureOf)}${shown.tables('bicluster-methods').map(tableOf)}`;
    return html`${this.optionsFor(analyses.compare)}${this.presenting(analyses.compare, render)}`;
  }

  #affinity() {
    const render = (shown: Shown, { clusters }: ExemplarClusters) => {
      const keep = () => this.session.edit((study) => withGroupSet(study, 'Affinity clusters', clusters));
      return html`${shown.tables().map(tableOf)}<div><button @click=${keep}>Add these clusters to your groups</button></div>`;
    };
    return html`${this.optionsFor(analyses.affinity)}${this.presenting(analyses.affinity, render)}`;
  }
}

define('exprism-biclusters-view', BiclustersView);
