import { maxIndex } from 'd3';
import { html, nothing } from 'lit';
import type { ResultOf } from '../../engine/engine.ts';
import type { Decomposition } from '../../engine/generated/commands.ts';
import { from } from '../../engine/pipeline.ts';
import { clinical, decomposeStep } from '../../study/analyses.ts';
import { chosenSource, componentSources } from '../../study/components.ts';
import type { CommandStep } from '../../study/session.ts';
import { figureOf, selectField, slider, tableOf, tabs } from '../../ui/controls.ts';
import { dragging } from '../../ui/dragging.ts';
import { define } from '../../ui/element.ts';
import { emptyOf } from '../kit/groups-view.ts';
import { type Shown, View } from '../kit/view.ts';
import { intervalsFigure } from './intervals.ts';
import { draggedShare, pathFigure } from './path.ts';
import { presenceFigure, presenceTable } from './presence.ts';
import { groupedWeightsFigure } from './weights.ts';

const parts = [
  ['weights', 'Weights'],
  ['clinical', 'Zero against non-zero'],
  ['order', 'Order of entry'],
  ['variants', 'Four variants'],
  ['stability', 'Does it hold up?'],
] as const;

/** The steps that go on from the decomposition, by command. */
const followUps = {
  entryOrder: 'entry-order',
  compareVariants: 'compare-variants',
  weightStability: 'weight-stability',
};
const forPerturbations = ['topGenes', 'classColumn'];
const componentOptions = ['normalise', 'only', 'minGenes', ...forPerturbations];
const penaltyOptions = ['variant', 'nonZero', 'lambda', 'mu', 'penaltyRule'];
const mostTracks = 3;

class DecomposeView extends View {
  static override properties = { dragged: { state: true } };

  /** Where the reader has put the penalty, as a share of its highest value, and on which path. */
  declare private dragged: { on: Decomposition; share: number } | undefined;

  get #step() {
    return decomposeStep(this.session);
  }

  get #options(): Record<string, unknown> {
    return this.session.changedOptions(this.#step) ?? {};
  }

  #optionsWhere(keep: (name: string) => boolean) {
    return Object.fromEntries(Object.entries(this.#options).filter(([name]) => keep(name)));
  }

  override render() {
    const { session } = this;
    if (!session.has('prepared')) return emptyOf('Drop an expression matrix here to decompose its samples.');
    const source = chosenSource(session);
    const sources = componentSources(session).map(({ id, label }) => [id, label] as const);
    const before = selectField(
      'Components',
      sources,
      source.id,
      (id) => this.#chooseSource(id),
      'Drop a matrix, gene sets, or perturbations with their classes to use your own.',
    );
    const omit = [
      'paths',
      ...(source.role === 'geneSets' ? [] : ['minGenes']),
      ...(source.role === 'perturbations' ? [] : forPerturbations),
    ];
    const [part] = parts.find(([id]) => id === session.settings.decomposePart) ?? parts[0];
    const content = {
      weights: () => this.presenting(this.#step, (shown, result) => this.#weights(shown, result)),
      clinical: () => this.#clinical(),
      order: () => this.#followUp('entryOrder', componentOptions),
      variants: () => this.#followUp('compareVariants', componentOptions),
      stability: () => this.#stability(),
    };
    return html`<div class="stack">
      ${this.optionsFor(this.#step, { before, omit })}
      ${tabs('Parts of the decomposition', parts, part, (id) => session.remember('decomposePart', id))}
      ${content[part]()}
    </div>`;
  }

  #chooseSource(id: string): void {
    const { session } = this;
    const options = this.#optionsWhere((name) => name !== 'only');
    for (const stale of Object.values(followUps)) {
      delete session.overrides[stale];
      session.pipeline.remove(stale);
    }
    session.overrides.decompose = { options };
    session.remember('componentSource', id);
  }

  /** A step on the same components, with those of the decomposition's options that it shares. */
  #followUp<Name extends keyof typeof followUps>(
    command: Name,
    shared: string[],
    render?: (shown: Shown, result: ResultOf<Name>) => unknown,
  ) {
    const options = this.#optionsWhere((name) => shared.includes(name));
    const step = { id: followUps[command], command, inputs: this.#step.inputs, options };
    return html`${this.optionsFor(step, { omit: shared })}${this.presenting(step as CommandStep<Name>, render)}`;
  }

  /** The one sample that is selected, else the last one picked here, else the one that is explained best. */
  #sampleIn({ samples, explained }: Pick<Decomposition, 'samples' | 'explained'>) {
    const { selection, settings } = this.session;
    const wanted = selection.samples.size === 1 ? [...selection.samples][0] : settings.decomposeSample;
    const index = samples.includes(wanted as string) ? samples.indexOf(wanted as string) : maxIndex(explained);
    const pick = (name: string) => {
      if (selection.samples.size === 1) this.session.select([name], name);
      this.session.remember('decomposeSample', name);
    };
    const name = samples[index] ?? '';
    const field = this.memo('sample', [samples, name, selection], () =>
      selectField('Sample', samples, name, pick, 'Or click one in the heatmap.'),
    );
    return { index, name, field };
  }

  #weights({ tables }: Shown, result: Decomposition) {
    const { name, field } = this.#sampleIn(result);
    const inputs = { sources: this.#step.inputs, sample: name };
    const step = { id: this.ownId('path'), command: 'samplePath', inputs, options: this.#options } as const;
    const tracks = this.#tracks();
    const heatmap = this.memo('heatmap', [result, ...tracks], () => groupedWeightsFigure(result, tracks));
    return [this.when(step, (sample) => this.#path(sample, field)), figureOf(heatmap), tables.map(tableOf)];
  }

  get #categories() {
    return this.session.columns.filter(({ levelCount, numeric }) => levelCount >= 2 && levelCount <= (numeric ? 2 : 6));
  }

  #tracks() {
    const { cohort } = this.#step.inputs;
    return this.#categories
      .slice(0, mostTracks)
      .flatMap(
        ({ name }, index) =>
          this.session.need({ id: this.ownId(`track-${index}`), command: 'sampleTrack', inputs: { cohort, name } }) ??
          [],
      );
  }

  #path(sample: Decomposition, sampleField: unknown) {
    const highest = sample.paths[0]?.mu[0] ?? 0;
    const isDragged = this.dragged?.on === sample;
    const mu = isDragged ? highest * (this.dragged?.share ?? 0) : (sample.mu[0] ?? 0);
    const drag = (share: number) => {
      this.dragged = { on: sample, share };
    };
    const adopt = () => {
      const options = this.#optionsWhere((name) => !penaltyOptions.includes(name));
      this.session.change('decompose', { options: { ...options, mu: Number(mu.toPrecision(4)) } });
    };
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
    const options = { ...this.#options, grouping: 'component' };
    const presence = this.session.define({ ...this.#step, id: this.ownId('presence'), options });
    const inputs = { clinical, groups: from(presence, 'groups') };
    return this.when({ id: this.ownId('associate'), command: 'associate', inputs }, (result) => {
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
    });
  }

  #stability() {
    const explained = this.session.need(this.#step)?.explained ?? [0];
    return this.#followUp(
      'weightStability',
      [...componentOptions, ...penaltyOptions],
      ({ figures, tables }, result) => {
        const { index, field } = this.#sampleIn({ samples: result.samples, explained });
        const intervals = this.memo('intervals', [result, index], () => intervalsFigure(result, index));
        return html`${figures.map(figureOf)}<div class="fields">${field}</div>${figureOf(intervals)}${tables.map(tableOf)}`;
      },
    );
  }
}

define('exprism-decompose-view', DecomposeView);
