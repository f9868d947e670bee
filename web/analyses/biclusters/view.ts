import { html, nothing } from 'lit';
import type { Biclusters, ExemplarClusters } from '../../engine/generated/commands.ts';
import '../kit/group-heatmap.ts';
import { biclustersStep, cohort } from '../../study/analyses.ts';
import { figureOf, tableOf, tabs } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { downloadTable } from '../../ui/files.ts';
import { emptyOf } from '../kit/groups-view.ts';
import { FindingsView } from '../kit/stability-view.ts';
import type { Shown } from '../kit/view.ts';

const parts = [
  ['find', 'Find biclusters'],
  ['compare', 'Compare methods'],
  ['affinity', 'Affinity propagation'],
] as const;

class BiclustersView extends FindingsView {
  override render() {
    const { session } = this;
    if (!session.has('prepared')) return emptyOf('Drop an expression matrix here to find its biclusters.');
    const part = String(session.settings.biclusterPart ?? 'find');
    return html`<div class="stack">
      ${tabs('Biclusters', parts, part, (next) => session.remember('biclusterPart', next))}
      ${part === 'compare' ? this.#compare() : part === 'affinity' ? this.#affinity() : this.#find()}
    </div>`;
  }

  #find() {
    return html`${this.optionsFor(biclustersStep)}
      ${this.presenting(biclustersStep, (shown, result) => this.#found(shown, result))}`;
  }

  #found({ figures: [overview], tables: [table, members] }: Shown, { biclusters, converged }: Biclusters) {
    const { session } = this;
    const caution = converged
      ? nothing
      : html`<p class="caution">The search did not fully converge. The notes below say where it stopped.</p>`;
    const index = Math.max(
      0,
      biclusters.findIndex(({ name }) => name === session.settings.bicluster),
    );
    const chosen = biclusters[index];
    if (!chosen || !members) {
      return html`${caution}${emptyOf('No group of samples stands out by these settings. That is the right answer for a cohort without subgroups; otherwise try another method, or more genes.')}`;
    }
    const choose = (event: CustomEvent<number>) => session.remember('bicluster', biclusters[event.detail]?.name);
    return html`${caution}${figureOf(overview)}
      <exprism-table page-size="8" .table=${this.besideStability(biclustersStep, table)} .chosen=${index} @choose=${choose}></exprism-table>
      <div class="row">
        <button @click=${() => session.select(chosen.samples, chosen.name)}>Select the samples of ${chosen.name}</button>
        <button @click=${() => downloadTable(members)}>Save all members, one to a row</button>
        <span class="help">Pick a row of the table to see its heatmap.</span>
      </div>
      ${this.stabilityOf(biclustersStep, chosen.name)}
      <exprism-group-heatmap .group=${chosen}></exprism-group-heatmap>`;
  }

  #compare() {
    const step = { id: 'compare-biclusters', command: 'compareBiclusters', inputs: { cohort } } as const;
    const render = ({ figures, tables: [methods, composition] }: Shown) =>
      html`${tableOf(methods)}${figures.map(figureOf)}${tableOf(composition)}`;
    return html`${this.optionsFor(step)}${this.presenting(step, render)}`;
  }

  #affinity() {
    const step = { id: 'affinity-propagation', command: 'affinityPropagation', inputs: { cohort } } as const;
    const render = ({ tables }: Shown, { clusters }: ExemplarClusters) => {
      const keep = () => {
        for (const { name, samples } of clusters) this.session.keepGroup({ name, samples, genes: [] });
      };
      return html`${tables.map(tableOf)}<div><button @click=${keep}>Add these clusters to your groups</button></div>`;
    };
    return html`${this.optionsFor(step)}${this.presenting(step, render)}`;
  }
}

define('exprism-biclusters-view', BiclustersView);
