import { maxIndex } from 'd3';
import { html, nothing } from 'lit';
import { builtIns } from '../../engine/builtins.ts';
import type { CommandName, ResultOf } from '../../engine/engine.ts';
import type { Decomposition } from '../../engine/generated/commands.ts';
import { isBuiltIn } from '../../engine/load.ts';
import { roleOfSource } from '../../study/plan.ts';
import { figureOf, selectField, slider, tableOf, tabs } from '../../ui/controls.ts';
import { dragging } from '../../ui/dragging.ts';
import { define } from '../../ui/element.ts';
import { emptyOf } from '../kit/groups-view.ts';
import type { Shown } from '../kit/shown.ts';
import { View } from '../kit/view.ts';
import { decomposition, followUps } from './definition.ts';
import { intervalsFigure } from './intervals.ts';
import { draggedShare, pathFigure } from './path.ts';
import { presenceFigure, presenceTable } from './presence.ts';
import { pathOf } from './queries.ts';
import { groupedWeightsFigure } from './weights.ts';

const parts = [
  ['weights', 'Weights'],
  ['clinical', 'Zero against non-zero'],
  ['order', 'Order of entry'],
  ['variants', 'Four variants'],
  ['stability', 'Does it hold up?'],
] as const;

const forPerturbations = ['topGenes', 'classColumn'];
const ownSources: Record<string, string> = {
  components: 'Your components',
  perturbations: 'Your perturbation experiment',
  geneSets: 'Your gene sets',
};
const mostTracks = 3;

class DecomposeView extends View {
  static override properties = { dragged: { state: true } };

  /** Where the reader has put the penalty, as a share of its highest value, and on which path. */
  declare private dragged: { on: Decomposition; share: number } | undefined;

  override render() {
    const { session } = this;
    if (!session.has('prepared')) return emptyOf('Drop an expression matrix here to decompose its samples.');
    const source = session.plan.sourceOf(session.analysisFor(decomposition)) ?? 'none';
    const sources = [...new Set([...session.plan.sourcesOf('decompose'), source])];
    const before = selectField(
      'Components',
      sources.map((id) => [id, isBuiltIn(id) ? builtIns[id].title : (ownSources[id] ?? 'As in the recipe')] as const),
      source,
      (id) => this.setSource(decomposition, id),
      'Drop a matrix, gene sets, or perturbations with their classes to use your own.',
    );
    const role = roleOfSource(source);
    const omit = [
      'paths',
      ...(role === 'geneSets' ? [] : ['minGenes']),
      ...(role === 'perturbations' ? [] : forPerturbations),
    ];
    const [part] = parts.find(([id]) => id === session.view.decomposePart) ?? parts[0];
    const content = {
      weights: () => this.presenting(decomposition, (shown, result) => this.#weights(shown, result)),
      clinical: () => this.#clinical(),
      order: () => this.#followUp(followUps.order),
      variants: () => this.#followUp(followUps.variants),
      stability: () => this.#stability(),
    };
    return html`<div class="stack">
      ${this.optionsFor(decomposition, { before, omit })}
      ${tabs('Parts of the decomposition', parts, part, (id) => session.choose('decomposePart', id))}
      ${content[part]()}
    </div>`;
  }

  #followUp<Name extends CommandName>(command: Name, render?: (shown: Shown, result: ResultOf<Name>) => unknown) {
    const wanted = { command, follows: this.session.analysisFor(decomposition).id };
    return html`${this.optionsFor(wanted)}${this.presenting(wanted, render)}`;
  }

  /** The one sample that is selected, else the last one picked here, else the one that is explained best. */
  #sampleIn({ samples, explained }: Pick<Decomposition, 'samples' | 'explained'>) {
    const { selection, view } = this.session;
    const wanted = selection.samples.size === 1 ? [...selection.samples][0] : view.decomposeSample;
    const index = samples.includes(wanted as string) ? samples.indexOf(wanted as string) : maxIndex(explained);
    const pick = (name: string) => {
      if (selection.samples.size === 1) this.session.select([name], name);
      this.session.choose('decomposeSample', name);
    };
    const name = samples[index] ?? '';
    const field = this.memo('sample', [samples, name, selection], () =>
      selectField('Sample', samples, name, pick, 'Or click one in the heatmap.'),
    );
    return { index, name, field };
  }

  #weights(shown: Shown, result: Decomposition) {
    const { name, field } = this.#sampleIn(result);
    const path = pathOf(this.session, this.ownId('path'), name);
    const tracks = this.#tracks();
    const heatmap = this.memo('heatmap', [result, ...tracks], () => groupedWeightsFigure(result, tracks));
    return [this.when(path, (sample) => this.#path(sample, field)), figureOf(heatmap), shown.tables().map(tableOf)];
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

  #path(sample: Decomposition, sampleField: unknown) {
    const highest = sample.paths[0]?.mu[0] ?? 0;
    const isDragged = this.dragged?.on === sample;
    const mu = isDragged ? highest * (this.dragged?.share ?? 0) : (sample.mu[0] ?? 0);
    const drag = (share: number) => {
      this.dragged = { on: sample, share };
    };
    const otherPenalties = { variant: undefined, nonZero: undefined, lambda: undefined, penaltyRule: undefined };
    const adopt = () => this.setOptions(decomposition, { ...otherPenalties, mu: Number(mu.toPrecision(4)) });
    const help =
      sample.variant === 'L'
        ? 'Or drag the line in the figure.'
        : `This is the lasso's path, which ends at the weights of variant P.`;
    return html`
      <exprism-figure .figure=${this.memo('path', [sample, mu], () => pathFigure(sample, 0, mu))}
        @pointerdown=${dragging((part, [x]) => drag(draggedShare(part, x)))}></exprism-figure>
      <div class="fields">${sampleField}
        ${slider('Lower the penalty', { min: 0, max: 1, step: 0.001 }, 1 - Math.min(1, mu / (highest || 1)), (value) => drag(1 - value), help)}
        ${isDragged ? html`<div class="row"><button @click=${adopt}>Use this μ for all samples</button></div>` : nothing}
      </div>`;
  }

  #clinical() {
    if (this.session.columns.length === 0) return emptyOf('Drop a clinical table here to test it against the weights.');
    const analysis = this.session.analysisFor(decomposition);
    const options = { ...analysis.options, grouping: 'component' };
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
    const explained = this.session.need(decomposition)?.explained ?? [0];
    return this.#followUp(followUps.stability, (shown, result) => {
      const { index, field } = this.#sampleIn({ samples: result.samples, explained });
      const intervals = this.memo('intervals', [result, index], () => intervalsFigure(result, index));
      return html`${shown.figures().map(figureOf)}<div class="fields">${field}</div>${figureOf(intervals)}${shown.tables().map(tableOf)}`;
    });
  }
}

define('exprism-decompose-view', DecomposeView);
