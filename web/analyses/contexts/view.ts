import { html, nothing } from 'lit';
import type { Context, Contexts } from '../../engine/generated/commands.ts';
import { counted, number, slug } from '../../plot/words.ts';
import { contextNetwork } from './network.ts';
import { contextGenes, contextSamples } from './tables.ts';
import './paper-tables.ts';
import '../kit/group-heatmap.ts';
import { contextsStep } from '../../study/analyses.ts';
import { figureOf, tableOf, tabs } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { FindingsView } from '../kit/stability-view.ts';
import type { Shown } from '../kit/view.ts';

const parts = [
  ['one', 'One by one'],
  ['summary', 'Summary table'],
  ['survival', 'Survival table'],
  ['overlap', 'Overlap'],
] as const;

class ContextsView extends FindingsView {
  override render() {
    const part = String(this.session.settings.contextPart ?? 'one');
    return html`<div class="stack">
      ${this.optionsFor(contextsStep)}
      ${this.presenting(contextsStep, (shown, result) => {
        if (result.limit) return shown.tables.map(tableOf);
        return html`${tabs('Part', parts, part, (next) => this.session.remember('contextPart', next))}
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

  #oneByOne({ tables }: Shown, contexts: Context[]) {
    const { session } = this;
    const chosen = Math.max(
      0,
      contexts.findIndex(({ name }) => name === session.settings.context),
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
    const onChoose = ({ detail }: CustomEvent<number>) => session.remember('context', contexts[detail]?.name);
    return html`
      <exprism-table page-size="8" .table=${this.besideStability(contextsStep, tables[0])} .chosen=${chosen} @choose=${onChoose}></exprism-table>
      ${this.stabilityOf(contextsStep, name)}
      <div class="row spread">
        <h2>${name}: ${counted(context.genes.length, 'gene')} in ${counted(samples.length, 'sample')}</h2>
        <button @click=${() => session.select(samples, name)}>Select its samples</button>
      </div>
      ${figureOf(network)}
      <exprism-group-heatmap .group=${context}></exprism-group-heatmap>
      <div class="columns">${members.map(tableOf)}</div>`;
  }

  #overlap({ figures, tables }: Shown, { geneDistances, sampleDistances }: Contexts) {
    const distances =
      geneDistances.mean === null
        ? nothing
        : html`<p>The mean Jaccard distance between contexts is ${number(geneDistances.mean)} for genes and ${number(sampleDistances.mean)} for samples; 1 would mean no overlap.</p>`;
    return [figureOf(figures[0]), distances, tables.slice(1).map(tableOf)];
  }
}

define('exprism-contexts-view', ContextsView);
