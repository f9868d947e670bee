import { html, nothing } from 'lit';
import type { Group, Quality } from '../../engine/generated/commands.ts';
import { withChanges } from '../../engine/records.ts';
import type { Track } from '../../plot/heatmap/scene.ts';
import { counted, listed } from '../../plot/words.ts';
import { groupsId } from '../../study/analyses.ts';
import type { Options } from '../../study/study.ts';
import { variableLabel } from '../../study/variables.ts';
import { type Choice, figureOf, select, selectField, tableOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import type { Shown } from '../kit/shown.ts';
import { variableField } from '../kit/variable-field.ts';
import { View } from '../kit/view.ts';
import { componentName, componentScatter } from './components.ts';
import { describeDuplicate } from './samples.ts';

const wanted = { command: 'quality' } as const;
const mostGroups = 10;
const mostLevels = 12;
const beforeAndAfter = ['pca-before-correction', 'pca-after-correction'];

/** Each sample takes the first group that holds it. */
function trackOf(name: string, groups: Group[], samples: string[]): Track {
  const shown = groups.slice(0, mostGroups);
  const groupOf = new Map(
    shown.toReversed().flatMap((group) => group.samples.map((sample) => [sample, group.name] as const)),
  );
  const text = samples.map((sample) => groupOf.get(sample) ?? 'Rest');
  return { name, text, levels: [...shown.map((group) => group.name), ...(text.includes('Rest') ? ['Rest'] : [])] };
}

export class QualityView extends View {
  override render() {
    const content = (shown: Shown, result: Quality) => html`
      ${this.#duplicates(result)}${this.#outliers(result)}${this.#batches(result)}${this.#normals(result)}
      ${result.correction ? html`<div class="columns">${beforeAndAfter.map((name) => figureOf(shown.figure(name)))}</div>` : nothing}
      <div class="columns">${this.#scatter(result)}${figureOf(shown.figure('pca-effects'))}</div>
      <div class="columns">${shown.figures('pca', 'pca-effects', ...beforeAndAfter).map(figureOf)}</div>
      ${shown.tables().map(tableOf)}`;
    return html`<div class="stack">${this.presenting(wanted, content)}${this.optionsFor(wanted)}</div>`;
  }

  #prepare(changes: Options) {
    return this.session.edit((study) =>
      withChanges(study, { asIs: undefined, preparation: withChanges(study.preparation ?? {}, changes) }),
    );
  }

  #duplicates({ duplicates, samples }: Quality) {
    if (duplicates.length === 0) return nothing;
    const repeats = new Set(duplicates.map(({ sample }) => sample));
    const others = () => samples.filter((sample) => !repeats.has(sample));
    return html`<div class="caution stack tight" style="white-space:normal">
      <p>${listed(duplicates.map(describeDuplicate))}. A sample that counts twice makes results seem surer than they are.</p>
      <div class="row"><button @click=${() => this.session.select(others(), 'Without duplicates')}>Select all but the duplicates</button></div>
    </div>`;
  }

  /** Offers to correct the batch that the components follow most, or to take a correction back. */
  #batches({ pca, correction }: Quality) {
    const { session } = this;
    if (correction) {
      const undo = () =>
        this.#prepare({ batchCorrection: 'none', batch: undefined, protect: undefined, within: undefined });
      const how = correction.method === 'combat' ? 'with ComBat' : 'by centring';
      const kept = correction.protect.length > 0 ? `, keeping the effect of ${listed(correction.protect)}` : '';
      return html`<div class="row"><span>Every analysis uses values corrected for ${correction.batch} ${how}${kept}.</span>
        <button @click=${undo}>Remove the correction</button></div>`;
    }
    const batch = pca.effects.find((effect) => effect.batch && effect.followed !== null)?.column;
    if (!batch) return nothing;
    const others = session.columns
      .filter(
        ({ name, numeric, levelCount }) => name !== batch && levelCount > 1 && (numeric || levelCount <= mostLevels),
      )
      .map(({ name }) => name);
    const kept = this.pick('protect', ['', ...others]);
    const correct = () => this.#prepare({ batchCorrection: 'combat', batch, protect: kept ? [kept] : undefined });
    return html`<div class="caution stack tight" style="white-space:normal">
      <p>Samples differ by ${batch}. Correcting removes all such difference, real or not: if the batches hold different kinds of tumour, protect the column that says so.</p>
      <div class="row">
        ${select('Column to protect', [['', 'Protect nothing'], ...others.map((name) => [name, `Protect ${name}`] as const)], kept, (name) => session.choose('protect', name))}
        <button @click=${correct}>Correct with ComBat</button>
      </div>
    </div>`;
  }

  #normals({ normalsSetAside }: Quality) {
    if (normalsSetAside.length === 0) return nothing;
    const groups = { by: 'tumour_normal' };
    const compare = () => {
      this.setAnalysis({ command: 'markers', groups });
      this.session.choose('groups', groupsId(groups));
      this.openPage('markers');
    };
    return html`<div class="row">
      <span>${counted(normalsSetAside.length, 'sample of normal tissue is', 'samples of normal tissue are')} set aside.</span>
      <button @click=${compare}>Compare tumours with normals</button>
      <button @click=${() => this.#prepare({ normals: 'keep' })}>Analyse them with the tumours</button>
    </div>`;
  }

  #outliers({ outliers, samples }: Quality) {
    if (outliers.length === 0) return nothing;
    const { session } = this;
    const names = outliers.map(({ sample }) => sample);
    const others = () => samples.filter((sample) => !names.includes(sample));
    return html`<div class="caution stack tight" style="white-space:normal">
      <p>${listed(outliers.map(({ sample, reasons }) => `${sample} (${reasons.join(', ')})`))}. Nothing has been removed: a sample may be unusual for good reason.</p>
      <div class="row">
        <button @click=${() => session.select(names, 'Outliers')}>Select ${counted(names.length, 'outlier')}</button>
        <button @click=${() => session.select(others(), 'Without outliers')}>Select all the others</button>
      </div>
    </div>`;
  }

  #scatter({ pca, outliers }: Quality) {
    if (pca.components.length === 0) return nothing;
    const { session } = this;
    const sets = session.groupSets.filter(({ source }) => !('by' in source));
    const typed = /^variable (.*)/s.exec(session.view.pcaColour ?? '')?.[1];
    const colourings: (readonly [string, string])[] = [
      ['', 'One colour'],
      ...(typed ? [[`variable ${typed}`, variableLabel(typed)] as const] : []),
      ...session.columns.map(({ name }) => [`column ${name}`, name] as const),
      ...sets.map(({ id, label }) => [`groups ${id}`, label] as const),
    ];
    const offered = (value: unknown) => colourings.find(([each]) => each === value);
    const [colouring = '', name = ''] =
      offered(session.view.pcaColour) ?? offered(`column ${pca.effects[0]?.column}`) ?? [];
    const set = sets.find(({ id }) => colouring === `groups ${id}`);
    const groups = set && session.groupsIn(set);
    const column =
      typed || colouring.startsWith('column')
        ? session.need({
            id: this.ownId('colour'),
            command: 'sampleTrack',
            inputs: { name: typed ?? `column:${name}` },
          })
        : undefined;

    const axisOf = (key: string, otherwise: number) =>
      Math.min(Number(session.view[key] ?? otherwise), pca.components.length - 1);
    const axes: [number, number] = [axisOf('pcaAcross', 0), axisOf('pcaUp', 1)];
    const components = pca.components.map((_, index): Choice<string> => [String(index), componentName(index)]);
    const figure = this.memo('scatter', [pca, column, groups, ...axes], () => ({
      ...componentScatter(pca, {
        axes,
        colouredBy: groups ? trackOf(name, groups, pca.samples) : column,
        named: outliers.map(({ sample }) => sample),
      }),
      title: 'Principal components',
      caption: 'Each dot is a sample; those close together have similar expression. Drag a box to select samples.',
    }));
    return html`<exprism-figure .figure=${figure}>
      ${select('Across', components, String(axes[0]), (value) => session.choose('pcaAcross', value))}
      <span class="muted">and</span>
      ${select('Up', components, String(axes[1]), (value) => session.choose('pcaUp', value))}
      <div slot="controls" class="fields">
        ${selectField('Colour by', colourings, colouring, (value) => session.choose('pcaColour', value))}
        ${variableField('Or by any variable', [], ([by]) => by && session.choose('pcaColour', `variable ${by}`))}
      </div>
    </exprism-figure>`;
  }
}

define('exprism-quality-view', QualityView);
