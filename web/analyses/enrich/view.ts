import { html, nothing } from 'lit';
import { builtIns } from '../../engine/builtins.ts';
import type { EnrichmentResult } from '../../engine/generated/commands.ts';
import { isBuiltIn } from '../../engine/load.ts';
import type { Wanted } from '../../study/definition.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { field, figureOf, selectField, tableOf, tabs, typed } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { emptyOf, GroupsView } from '../kit/groups-view.ts';
import type { Shown } from '../kit/shown.ts';
import { enrichmentOf } from './definition.ts';
import { groupSetsFigure } from './figures.ts';
import { runningScoreFigure } from './running-score.ts';
import { type Labelled, labelled } from './words.ts';

const parts = [
  ['groups', 'Each group'],
  ['comparison', 'The comparison in Marker genes'],
] as const;

const ofComparisons = [
  ['markers', 'Marker genes'],
  ['camera', 'All genes, ranked'],
] as const;
const ofGroups = [['genes', "Each group's own"], ...ofComparisons, ['query', 'A list that you paste']] as const;

/** Comparisons are set up in Marker genes. */
const designOptions = ['group', 'against', 'covariates', 'paired', 'voom', 'minDifference', 'minEffect'];

class EnrichView extends GroupsView {
  protected renderFor(set: GroupSet) {
    const { session } = this;
    if (!session.has('prepared'))
      return emptyOf('Drop an expression matrix here: its genes are the universe for enrichment.');
    const wanted = enrichmentOf(set.source, { view: session.view, idOf: (each) => session.analysisFor(each).id });
    const before = [this.groupChooser(), this.#genesFields(wanted), this.#setsFields(wanted)];
    const lack = session.lackOf(wanted);
    const { id } = session.analysisFor(wanted);
    return html`<div class="stack">
      ${tabs('What to test', parts, wanted.follows ? 'comparison' : 'groups', (part) => session.choose('enrichPart', part))}
      ${this.optionsFor(wanted, { before, omit: ['method', 'by', ...designOptions] })}
      ${lack ? emptyOf(lack) : this.presenting(wanted, (shown, result) => this.#results(id, shown, result, set))}
    </div>`;
  }

  #genesFields(wanted: Wanted) {
    const isPasted = this.#listOf(wanted, 'query') !== undefined;
    const choose = (choice: string) => {
      const { inputs: { query, ...others } = {}, options } = this.session.analysisFor(wanted);
      const isList = choice === 'query';
      this.setAnalysis(wanted, {
        inputs: isList ? { ...others, query: [] } : others,
        options: { ...options, method: isList ? 'genes' : choice },
      });
    };
    const method = String(this.optionsOf(wanted).method ?? 'genes');
    const help = wanted.follows
      ? 'With the groups, covariates and limits chosen there.'
      : 'A group without genes of its own is tested by its markers.';
    return [
      selectField('Genes', wanted.follows ? ofComparisons : ofGroups, isPasted ? 'query' : method, choose, help),
      isPasted ? this.#listField(wanted, 'query', 'Your genes') : nothing,
    ];
  }

  #setsFields(wanted: Wanted) {
    const { plan } = this.session;
    const source = plan.sourceOf(this.session.analysisFor(wanted));
    const sources = plan
      .sourcesOf('enrich')
      .map((id) => [id, isBuiltIn(id) ? builtIns[id].title : 'Your gene sets'] as const);
    return [
      selectField(
        'Gene sets',
        [...sources, ['none', 'A set that you paste']],
        source,
        (id) => this.setSource(wanted, id),
        'Drop a GMT file here to test any others.',
      ),
      source === 'none' ? this.#listField(wanted, 'overlapWith', 'Your set') : nothing,
    ];
  }

  #listOf(wanted: Wanted, input: string) {
    return this.session.analysisFor(wanted).inputs?.[input] as string[] | undefined;
  }

  #listField(wanted: Wanted, input: string, label: string) {
    const paste = (event: Event) => {
      const genes = typed(event)
        .split(/[\s,;]+/)
        .filter(Boolean);
      this.setAnalysis(wanted, { inputs: { ...this.session.analysisFor(wanted).inputs, [input]: genes } });
    };
    const box = html`<textarea rows="2" .value=${this.#listOf(wanted, input)?.join(' ') ?? ''} @change=${paste}></textarea>`;
    return field(label, box, 'Separated by spaces, commas or lines.');
  }

  #results(id: string, shown: Shown, result: EnrichmentResult, { source }: GroupSet) {
    const groups = this.memo('labelled', [result], () => labelled(result.groups, 'by' in source ? source.by : null));
    const names = groups
      .filter(({ sets }) => sets.length > 0)
      .toSorted((a, b) => Math.sign(b.significant) - Math.sign(a.significant))
      .map(({ name }) => name);
    const chosen = this.pick(`${id}-group`, names);
    const group = groups.find(({ name }) => name === chosen);
    const chooser = selectField('Gene sets in', names, chosen, (name) => this.session.choose(`${id}-group`, name));
    return [
      figureOf(shown.figure('enrichment-overview')),
      names.length > 1 ? html`<div class="fields">${chooser}</div>` : nothing,
      figureOf(group && this.memo('group', [group], () => groupSetsFigure(group, result.fdr))),
      group?.source === 'ranks' ? this.#runningScore(id, group) : nothing,
      shown.tables().map(tableOf),
    ];
  }

  #runningScore(id: string, group: Labelled) {
    const names = group.sets.map(({ name }) => name);
    const chosen = this.pick(`${id}-set`, names);
    const set = group.sets.find(({ name }) => name === chosen);
    return html`<div class="fields">${selectField('Running score of', names, chosen, (name) => this.session.choose(`${id}-set`, name))}</div>
      ${figureOf(this.memo('running', [set], () => runningScoreFigure(group, set)))}`;
  }
}

define('exprism-enrich-view', EnrichView);
