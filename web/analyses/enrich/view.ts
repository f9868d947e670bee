import { html, nothing } from 'lit';
import { type BuiltInName, builtIns } from '../../engine/builtins.ts';
import type { EnrichmentResult } from '../../engine/generated/commands.ts';
import { inputFor } from '../../engine/load.ts';
import { from } from '../../engine/pipeline.ts';
import { cohort } from '../../study/analyses.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { type Choice, field, figureOf, selectField, tableOf, typed } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { emptyOf, GroupsView } from '../kit/groups-view.ts';
import type { Shown } from '../kit/view.ts';
import { groupSetsFigure } from './figures.ts';

const databases: BuiltInName[] = ['go-bp', 'reactome', 'hallmarks'];
/** The analyses that search only some of the genes, and list them. */
const filtering = ['biclusters', 'contexts'];

class EnrichView extends GroupsView {
  protected renderFor(set: GroupSet) {
    const { session } = this;
    if (!session.has('prepared'))
      return emptyOf('Drop an expression matrix here: its genes are the universe for enrichment.');
    const sources: Extract<Choice<string>, readonly unknown[]>[] = [
      ...(session.has('geneSets') ? [['own', 'Your gene sets'] as const] : []),
      ...databases.map((name) => [name, builtIns[name].title] as const),
      ['list', 'A list that you paste'],
    ];
    const source = this.pick(
      'enrichSource',
      sources.map(([id]) => id),
    ) as string;
    const list = String(session.settings.enrichList ?? '');
    const overlapWith = list.split(/[\s,;]+/).filter(Boolean);
    const inputs = {
      cohort,
      groups: set.input(),
      ...(filtering.includes(set.id) && { universe: from(set.id, 'genesUsed') }),
      ...(source === 'list' ? { overlapWith } : { geneSets: this.#collection(source) }),
    };
    const step = { id: `enrich-${set.id}`, command: 'enrich', inputs } as const;
    const listField = html`<textarea rows="2" .value=${list} @change=${(event: Event) => session.remember('enrichList', typed(event))}></textarea>`;
    const before = [
      this.groupChooser(),
      selectField(
        'Gene sets',
        sources,
        source,
        (id) => session.remember('enrichSource', id),
        'Drop a GMT file here to test any others.',
      ),
      source === 'list' ? field('Your genes', listField, 'Separated by spaces, commas or lines.') : nothing,
    ];
    return html`<div class="stack">
      ${this.optionsFor(step, { before })}
      ${source === 'list' && overlapWith.length === 0 ? emptyOf('Paste gene names above to see which groups share them.') : this.presenting(step, (shown, result) => this.#results(step.id, shown, result))}
    </div>`;
  }

  #collection(source: string) {
    if (source === 'own') return inputFor('geneSets');
    return from(this.session.define({ id: source, shipped: builtIns[source as BuiltInName].shipped }), 'geneSets');
  }

  #results(id: string, { figures, tables }: Shown, { groups, fdr }: EnrichmentResult) {
    const names = groups.filter(({ sets }) => sets.length > 0).map(({ name }) => name);
    const chosen = this.pick(`${id}-group`, names);
    const group = groups.find(({ name }) => name === chosen);
    const detail = group
      ? html`<div class="fields">${selectField('Gene sets in', names, chosen, (name) => this.session.remember(`${id}-group`, name))}</div>
          ${figureOf(this.memo('group', [group], () => groupSetsFigure(group, fdr)))}`
      : nothing;
    return [figureOf(figures.find(({ name }) => name === 'enrichment-overview')), detail, tables.map(tableOf)];
  }
}

define('exprism-enrich-view', EnrichView);
