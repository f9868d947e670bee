import { html, nothing } from 'lit';
import { builtIns } from '../../engine/builtins.ts';
import { choiceNames } from '../../engine/choice-names.ts';
import type { CommandName, ResultOf } from '../../engine/engine.ts';
import type { Decomposition } from '../../engine/generated/commands.ts';
import { isBuiltIn } from '../../engine/load.ts';
import { roleOfSource } from '../../study/plan.ts';
import { figureOf, notesOf, selectField, slider, tableOf, tabs } from '../../ui/controls.ts';
import { dragging } from '../../ui/dragging.ts';
import { define } from '../../ui/element.ts';
import { emptyOf } from '../kit/groups-view.ts';
import type { Shown } from '../kit/shown.ts';
import { View } from '../kit/view.ts';
import { loadCohortFigure } from './cohort-figure.ts';
import { decomposition, followUps } from './definition.ts';
import { estimatesOf, tellingSample } from './estimates.ts';
import { intervalsFigure } from './intervals.ts';
import { draggedShare, pathFigure } from './path.ts';
import { penaltyAxis } from './path-axis.ts';
import { presenceFigure, presenceTable } from './presence.ts';
import { profileFigure } from './profile.ts';
import { pathOf } from './queries.ts';
import { weightsSummary } from './summary.ts';
import { weightTables } from './tables.ts';
import { groupedWeightsFigure } from './weights.ts';

const parts = [
  ['cohort', 'Cohort'],
  ['weights', 'Weights'],
  ['clinical', 'Zero against non-zero'],
  ['order', 'Order of entry'],
  ['variants', 'Four variants'],
  ['stability', 'Does it hold up?'],
] as const;

const classKinds = [
  ['', 'Perturbations'],
  ['linear', 'Pure cell types or tissues'],
] as const;

const penalties = ['nonZero', 'lambda', 'mu', 'penaltyRule'];
const forPerturbations = ['topGenes', 'classColumn'];
const ownSources: Record<string, string> = {
  components: 'Your components',
  perturbations: 'Your perturbation experiment',
  geneSets: 'Your gene sets',
};
const mostTracks = 3;

class DecomposeView extends View {
  static override properties = { dragged: { state: true } };

  /** Where the reader has put the penalty, as a share of its axis, and on which path. */
  declare private dragged: { on: Decomposition; share: number } | undefined;

  /** The selection that the view last showed. */
  #selection: unknown;

  override render() {
    const { session } = this;
    if (!session.has('prepared')) return emptyOf('Drop an expression matrix here to decompose its samples.');
    // A recipe or an element that sets the variant or the penalty is about the weights.
    const { options = {} } = session.analysisFor(decomposition);
    const first = ['variant', ...penalties].some((name) => name in options) ? 'weights' : 'cohort';
    const part = parts.find(([id]) => id === session.view.decomposePart)?.[0] ?? first;
    const content = {
      cohort: () => this.presenting(decomposition, (shown, result) => this.#cohort(shown, result)),
      weights: () => this.#weights(),
      clinical: () => this.#clinical(),
      order: () => this.#followUp(followUps.order),
      variants: () => this.#followUp(followUps.variants),
      stability: () => this.#stability(),
    };
    return html`<div class="stack">
      ${this.#options(part !== 'cohort')}
      ${tabs('Parts of the decomposition', parts, part, (id) => session.choose('decomposePart', id))}
      ${content[part]()}
    </div>`;
  }

  /** A click on a sample in the cohort's figure brings that sample's own figures into sight. */
  protected override updated(): void {
    const { selection } = this.session;
    if (this.#selection && selection !== this.#selection && selection.samples.size === 1)
      this.renderRoot.querySelector('#sample')?.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
    this.#selection = selection;
  }

  #options(ofWeights: boolean) {
    const { session } = this;
    const source = session.plan.sourceOf(session.analysisFor(decomposition)) ?? 'none';
    const sources = [...new Set([...session.plan.sourcesOf('decompose'), source])];
    const role = roleOfSource(source);
    const values = this.optionsOf(decomposition);
    /** The first choice is the default. */
    const choice = (label: string, name: string, choices: readonly (readonly [string, string])[], help?: string) =>
      selectField(
        label,
        choices,
        String(values[name] ?? choices[0]?.[0]),
        (value) => this.setOptions(decomposition, { [name]: value === choices[0]?.[0] ? undefined : value }),
        help,
      );
    const before = [
      selectField(
        'Components',
        sources.map((id) => [id, isBuiltIn(id) ? builtIns[id].title : (ownSources[id] ?? 'As in the recipe')] as const),
        source,
        (id) => this.setSource(decomposition, id),
        'Or drop your own gene sets, signatures or reference.',
      ),
      role === 'perturbations' ? choice('The classes are', 'normalise', classKinds) : nothing,
      ofWeights
        ? choice('Variant', 'variant', Object.entries(choiceNames.variant), 'Which weights are allowed.')
        : nothing,
      ofWeights
        ? choice('Groups', 'grouping', Object.entries(choiceNames.grouping), 'What the pages of groups compare.')
        : nothing,
    ];
    const omit = [
      'paths',
      'estimates',
      'weights',
      'variant',
      'grouping',
      ...(ofWeights ? [] : penalties),
      ...(role === 'geneSets' ? ['units'] : ['minGenes']),
      ...(role === 'perturbations' ? [] : forPerturbations),
    ];
    return this.optionsFor(decomposition, { before, omit });
  }

  #followUp<Name extends CommandName>(command: Name, render?: (shown: Shown, result: ResultOf<Name>) => unknown) {
    const wanted = { command, follows: this.session.analysisFor(decomposition).id };
    return html`${this.optionsFor(wanted)}${this.presenting(wanted, render)}`;
  }

  /** The one sample that is selected, else the last one picked here, else the one that is described best. */
  #sampleIn(result: Decomposition) {
    const { selection, view } = this.session;
    const { samples } = result;
    const wanted = selection.samples.size === 1 ? [...selection.samples][0] : view.decomposeSample;
    const name =
      wanted && samples.includes(wanted) ? wanted : this.memo('telling', [result], () => tellingSample(result));
    const pick = (name: string) => {
      if (selection.samples.size === 1) this.session.select([name], name);
      this.session.choose('decomposeSample', name);
    };
    const field = this.memo('sample', [samples, name, selection], () =>
      selectField('Sample', samples, name, pick, 'Or click one in the figure above.'),
    );
    return { index: samples.indexOf(name), name, field: html`<div class="fields">${field}</div>` };
  }

  #cohort(shown: Shown, result: Decomposition) {
    const { index, name, field } = this.#sampleIn(result);
    const tracks = this.#tracks();
    const { value: figureWith, error } = this.awaited('arranged', [result], () =>
      loadCohortFigure(this.session.engine, result),
    );
    const profile = this.memo('profile', [result, index], () => {
      const estimates = estimatesOf(result);
      return estimates && profileFigure(result, estimates, index);
    });
    const path = pathOf(this.session, this.ownId('path'), name, result.activities !== null);
    return html`
      ${this.outcome(error, figureWith && figureOf(this.memo('cohort', [figureWith, ...tracks], () => figureWith(tracks))))}
      <div id="sample" class="stack">${field}${figureOf(profile)}</div>
      ${this.when(path, (sample) => this.#path(sample, false))}
      ${shown.tables('margins', ...weightTables).map(tableOf)}`;
  }

  #weights() {
    const { shown, result, error } = this.shown(decomposition);
    if (!shown || !result) return this.outcome(error, undefined);
    if (result.weights.rows === 0) return emptyOf('This recipe leaves the weights out.');
    const { name, field } = this.#sampleIn(result);
    const tracks = this.#tracks();
    return this.outcome(
      undefined,
      html`<p class="finding">${this.memo('summary', [result], () => weightsSummary(result))}</p>
        ${figureOf(this.memo('heatmap', [result, ...tracks], () => groupedWeightsFigure(result, tracks)))}
        <div id="sample">${field}</div>
        ${this.when(pathOf(this.session, this.ownId('path'), name), (sample) => this.#path(sample, true))}
        ${weightTables.map((each) => tableOf(shown.table(each)))}${notesOf(shown.notes)}`,
    );
  }

  get #categories() {
    return this.session.columns.filter(({ levelCount, numeric }) => levelCount >= 2 && levelCount <= (numeric ? 2 : 6));
  }

  #tracks() {
    return this.#categories
      .slice(0, mostTracks)
      .flatMap(
        ({ name }, index) =>
          this.session.need({ id: this.ownId(`track-${index}`), command: 'sampleTrack', inputs: { name } }) ?? [],
      );
  }

  #path(sample: Decomposition, mayAdopt: boolean) {
    const axis = this.memo('axis', [sample], () => penaltyAxis(sample.paths[0]?.mu ?? []));
    const mu = this.dragged?.on === sample ? axis.invert(this.dragged.share) : undefined;
    const drag = (share: number) => {
      this.dragged = { on: sample, share };
    };
    const adopt = () =>
      this.setOptions(decomposition, {
        ...Object.fromEntries(penalties.map((name) => [name, undefined])),
        variant: sample.variant === 'U' || sample.variant === 'signed' ? 'signed' : undefined,
        mu: Number(mu?.toPrecision(4)),
      });
    const place = 1 - axis(mu ?? sample.mu[0] ?? 0);
    return html`
      <exprism-figure .figure=${this.memo('path', [sample, mu], () => pathFigure(sample, 0, mu))}
        @pointerdown=${dragging((part, [x]) => drag(draggedShare(part, x)))}></exprism-figure>
      <div class="fields">
        ${slider('Lower the penalty', { min: 0, max: 1, step: 0.001 }, place, (value) => drag(1 - value), 'Or drag the line in the figure.')}
        ${mayAdopt && mu !== undefined ? html`<div class="row"><button @click=${adopt}>Use this μ for all samples</button></div>` : nothing}
      </div>`;
  }

  #clinical() {
    if (this.session.columns.length === 0) return emptyOf('Drop a clinical table here to test it against the weights.');
    const analysis = this.session.analysisFor(decomposition);
    const options = { ...analysis.options, grouping: 'component', weights: true };
    const { value, error } = this.session.request({
      ...analysis,
      ...decomposition,
      id: this.ownId('presence'),
      options,
    });
    if (!value) return this.outcome(error, undefined);
    return this.when(
      { id: this.ownId('associate'), command: 'associate', inputs: { groups: value.groups } },
      (result) => {
        const [figure, table] = this.memo(
          'presence',
          [result],
          () => [presenceFigure(result), presenceTable(result)] as const,
        );
        return figure
          ? [figureOf(figure), tableOf(table)]
          : emptyOf(
              'There is nothing to test: that takes a clinical category, and a weight that is 0 in some samples only.',
            );
      },
    );
  }

  #stability() {
    const decomposed = this.session.need(decomposition);
    return this.#followUp(followUps.stability, (shown, result) => {
      if (!decomposed) return nothing;
      const { index, field } = this.#sampleIn(decomposed);
      const intervals = this.memo('intervals', [result, index], () => intervalsFigure(result, index));
      return html`${shown.figures().map(figureOf)}${field}${figureOf(intervals)}${shown.tables().map(tableOf)}`;
    });
  }
}

define('exprism-decompose-view', DecomposeView);
