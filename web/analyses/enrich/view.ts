import { html, nothing } from 'lit';
import { builtIns } from '../../engine/builtins.ts';
import type { EnrichmentResult } from '../../engine/generated/commands.ts';
import { isBuiltIn } from '../../engine/load.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { field, figureOf, selectField, tableOf, typed } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { emptyOf, GroupsView } from '../kit/groups-view.ts';
import type { Shown } from '../kit/shown.ts';
import { groupSetsFigure } from './figures.ts';

class EnrichView extends GroupsView {
  protected renderFor(set: GroupSet) {
    const { session } = this;
    if (!session.has('prepared'))
      return emptyOf('Drop an expression matrix here: its genes are the universe for enrichment.');
    const wanted = { command: 'enrich', groups: set.source } as const;
    const analysis = session.analysisFor(wanted);
    const source = session.plan.sourceOf(analysis);
    const sources = session.plan
      .sourcesOf('enrich')
      .map((id) => [id, isBuiltIn(id) ? builtIns[id].title : 'Your gene sets'] as const);
    const pasted = (analysis.inputs?.overlapWith ?? []) as string[];
    const paste = (event: Event) => {
      const overlapWith = typed(event)
        .split(/[\s,;]+/)
        .filter(Boolean);
      this.setAnalysis(wanted, { inputs: { ...analysis.inputs, overlapWith } });
    };
    const listField = html`<textarea rows="2" .value=${pasted.join(' ')} @change=${paste}></textarea>`;
    const before = [
      this.groupChooser(),
      selectField(
        'Gene sets',
        [...sources, ['none', 'A list that you paste']],
        source,
        (id) => this.setSource(wanted, id),
        'Drop a GMT file here to test any others.',
      ),
      source === 'none' ? field('Your genes', listField, 'Separated by spaces, commas or lines.') : nothing,
    ];
    return html`<div class="stack">
      ${this.optionsFor(wanted, { before })}
      ${session.lackOf(wanted) ? emptyOf('Paste gene names above to see which groups share them.') : this.presenting(wanted, (shown, result) => this.#results(analysis.id, shown, result))}
    </div>`;
  }

  #results(id: string, shown: Shown, { groups, fdr }: EnrichmentResult) {
    const names = groups.filter(({ sets }) => sets.length > 0).map(({ name }) => name);
    const chosen = this.pick(`${id}-group`, names);
    const group = groups.find(({ name }) => name === chosen);
    const detail = group
      ? html`<div class="fields">${selectField('Gene sets in', names, chosen, (name) => this.session.choose(`${id}-group`, name))}</div>
          ${figureOf(this.memo('group', [group], () => groupSetsFigure(group, fdr)))}`
      : nothing;
    return [figureOf(shown.figure('enrichment-overview')), detail, shown.tables().map(tableOf)];
  }
}

define('exprism-enrich-view', EnrichView);
