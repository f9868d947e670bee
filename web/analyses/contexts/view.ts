import { html, nothing } from 'lit';
import type { Context, Contexts } from '../../engine/generated/commands.ts';
import { counted, number, slug } from '../../plot/words.ts';
import { withNames } from '../overview/tables.ts';
import { contexts as analysis } from './definition.ts';
import { contextNetwork } from './network.ts';
import { contextGenes, contextSamples } from './tables.ts';
import './paper-tables.ts';
import '../kit/group-heatmap.ts';
import { figureOf, tableOf, tabs, typed } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import type { Shown } from '../kit/shown.ts';
import { StabilityView } from '../models/stability-view.ts';

const parts = [
  ['one', 'One by one'],
  ['summary', 'Summary table'],
  ['survival', 'Survival table'],
  ['overlap', 'Overlap'],
] as const;

const isSameGene = (gene: string, wanted: string | undefined) => gene.toLowerCase() === wanted?.trim().toLowerCase();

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
    const lit = context.genes.find((gene) => isSameGene(gene, session.view.contextGene));
    const network = this.memo('network', [context, lit], () => contextNetwork(context, lit));
    const members = this.memo('members', [context], () => [
      contextGenes([context], `${slug(name)}-genes`, 'Its genes'),
      contextSamples([context], `${slug(name)}-samples`, 'Its samples'),
    ]);
    const names = session.need({
      command: 'nameGroups',
      groups: { analysis: session.analysisFor(analysis).id },
    })?.names;
    const table = this.besideStability(analysis, shown.table('contexts'));
    const named = this.memo('named', [table, names], () => table && names && withNames(table, names));
    const onChoose = ({ detail }: CustomEvent<number>) => session.choose('context', contexts[detail]?.name ?? '');
    return html`
      <exprism-table page-size="8" .table=${named ?? table} .chosen=${chosen} @choose=${onChoose}></exprism-table>
      ${this.stabilityOf(analysis, name)}
      <div class="row spread">
        <h2>${name}: ${counted(context.genes.length, 'gene')} in ${counted(samples.length, 'sample')}
          ${names?.[chosen]?.topic ? html`<span class="badge">${names[chosen].name}</span>` : nothing}</h2>
        <button @click=${() => session.select(samples, name)}>Select its samples</button>
      </div>
      ${this.#geneSearch(contexts, context)}
      ${figureOf(network)}
      <exprism-group-heatmap .group=${context}></exprism-group-heatmap>
      <div class="columns">${members.map(tableOf)}</div>`;
  }

  /** Opens the best context that holds the gene, unless the open one does, and offers the others. */
  #geneSearch(contexts: Context[], open: Context) {
    const { session } = this;
    const holding = (wanted: string | undefined) =>
      contexts.filter(({ genes }) => genes.some((gene) => isSameGene(gene, wanted)));
    const search = (event: Event) => {
      const found = holding(typed(event));
      session.choose('contextGene', typed(event));
      if (found[0] && !found.includes(open)) session.choose('context', found[0].name);
    };
    const wanted = session.view.contextGene ?? '';
    const found = holding(wanted);
    const choice = ({ name }: Context) =>
      html`<button class="quiet" aria-pressed=${name === open.name} @click=${() => session.choose('context', name)}>${name}</button>`;
    return html`<div class="row">
      <input type="search" placeholder="Find a gene" aria-label="Find a gene in the networks" .value=${wanted} @input=${search}>
      <span class="help" role="status">${wanted.trim() ? (found.length > 0 ? `In ${counted(found.length, 'context')}:` : 'No context holds a gene of that name.') : ''}</span>
      ${found.slice(0, 8).map(choice)}
    </div>`;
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
