import { html, nothing } from 'lit';
import type { Context, Contexts } from '../../engine/generated/commands.ts';
import { counted, number, slug } from '../../plot/words.ts';
import { contexts as analysis } from './definition.ts';
import { contextNetwork } from './network.ts';
import { contextGenes, contextSamples } from './tables.ts';
import './paper-tables.ts';
import '../kit/group-heatmap.ts';
import { figureOf, tableOf, tabs } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import type { Shown } from '../kit/shown.ts';
import { StabilityView } from '../models/stability-view.ts';

const parts = [
  ['one', 'One by one'],
  ['summary', 'Summary table'],
  ['survival', 'Survival table'],
  ['overlap', 'Overlap'],
] as const;

class ContextsView extends StabilityView {
  override render() {
    const part = this.session.view.contextPart ?? 'one';
    return html`<div class="stack">
      ${this.optionsFor(analysis)}
      ${this.presenting(analysis, (shown, result) => {
        if (result.limit) return shown.tables().map(tableOf);
        return html`${tabs('Part', parts, part, (next) => this.session.choose('contextPart', next))}
          ${this.#part(part, shown, result)}`;
      })}
    </div>`;
  }

  #part(part: string, shown: Shown, result: Contexts) {
    if (part === 'overlap') return this.#overlap(shown, result);
    if (part === 'summary') return html`<exprism-context-summary></exprism-context-summary>`;
    if (part === 'survival') return html`<exprism-context-survival></exprism-context-survival>`;
    return this.#oneByOne(shown, result.contexts);
  }

  #oneByOne(shown: Shown, contexts: Context[]) {
    const { session } = this;
    const chosen = Math.max(
      0,
      contexts.findIndex(({ name }) => name === session.view.context),
    );
    const context = contexts[chosen] as Context;
    const { name, samples } = context;
    const { network, members } = this.memo('context', [context], () => ({
      network: contextNetwork(context),
      members: [
        contextGenes([context], `${slug(name)}-genes`, 'Its genes'),
        contextSamples([context], `${slug(name)}-samples`, 'Its samples'),
      ],
    }));
    const onChoose = ({ detail }: CustomEvent<number>) => session.choose('context', contexts[detail]?.name ?? '');
    return html`
      <exprism-table page-size="8" .table=${this.besideStability(analysis, shown.table('contexts'))} .chosen=${chosen} @choose=${onChoose}></exprism-table>
      ${this.stabilityOf(analysis, name)}
      <div class="row spread">
        <h2>${name}: ${counted(context.genes.length, 'gene')} in ${counted(samples.length, 'sample')}</h2>
        <button @click=${() => session.select(samples, name)}>Select its samples</button>
      </div>
      ${figureOf(network)}
      <exprism-group-heatmap .group=${context}></exprism-group-heatmap>
      <div class="columns">${members.map(tableOf)}</div>`;
  }

  #overlap(shown: Shown, { geneDistances, sampleDistances }: Contexts) {
    const distances =
      geneDistances.mean === null
        ? nothing
        : html`<p>The mean Jaccard distance between contexts is ${number(geneDistances.mean)} for genes and ${number(sampleDistances.mean)} for samples; 1 would mean no overlap.</p>`;
    return [figureOf(shown.figure('context-map')), distances, shown.tables('contexts').map(tableOf)];
  }
}

define('exprism-contexts-view', ContextsView);
