// The order of entry of four hallmarks in a simulated cohort: one tumour first, then whole subgroups.
import { html } from 'lit';
import { firstEntries, karnaughFigure } from '../../analyses/decompose/presenters/entry-order.ts';
import { builtIns } from '../../engine/builtins.ts';
import type { Engine } from '../../engine/engine.ts';
import type { EntryOrder, StateLink } from '../../engine/generated/commands.ts';
import { listed } from '../../plot/words.ts';
import { checkbox, errorOf, select } from '../../ui/controls.ts';
import { type Lesson, stepper } from '../frame/lesson.ts';
import type { State } from './state.ts';

const columns = ['subtype', 'ER', 'batch'];
const tumoursOffered = 12;

async function orderIn(engine: Engine, { by, isShuffled }: Pick<State, 'by' | 'isShuffled'>): Promise<EntryOrder> {
  const { shipped } = builtIns.hallmarks;
  const simulated = await engine.run('simulate', {}, {});
  const sets = await engine.read(new File([await engine.shipped(shipped)], shipped));
  const { cohort } = isShuffled ? await engine.run('shuffleGenes', { cohort: simulated.cohort }) : simulated;
  return engine
    .run('entryOrder', { cohort, geneSets: sets.geneSets }, { by })
    .finally(() => engine.release([simulated, sets, cohort]));
}

/** The map of one tumour's first entries. */
function oneTumour(result: EntryOrder, name: string, entered: string[]): EntryOrder {
  const map: StateLink[] = [];
  for (const hallmark of entered) {
    const from = map.at(-1)?.to ?? 0;
    map.push({ from, to: from | (1 << result.names.indexOf(hallmark)), samples: 1, share: 1 });
  }
  return { ...result, subgroups: [{ name, samples: 1, map, flow: [], consensus: entered, consensusShares: [] }] };
}

export function tumourLab(lesson: Lesson<State>) {
  const { tumour, entries } = lesson.state;
  const { value, error } = lesson.compute('tumours', { by: 'subtype', isShuffled: false }, orderIn);
  if (!value) return html`<div class="lab">${errorOf(error)}</div>`;
  const offered = value.samples
    .filter((_, sample) => (value.orders[sample]?.length ?? 0) >= 3)
    .slice(0, tumoursOffered);
  const name = offered[tumour] ?? offered[0] ?? '';
  const order = value.orders[value.samples.indexOf(name)] ?? [];
  const entered = order.slice(0, Math.max(0, entries));
  const story =
    entered.length === 0
      ? 'The penalty is so high that every weight is 0.'
      : `${entered.at(-1)} has entered, so the path is in the cell of ${listed(entered)}.`;
  return html`<div class="lab"><div class="beside">
    <exprism-figure bare .figure=${karnaughFigure(oneTumour(value, name, entered))}></exprism-figure>
    <div class="stack">
      <div class="row">Simulated tumour ${select('Simulated tumour', offered, name, (next) => lesson.set({ tumour: offered.indexOf(next), entries: 0 }))}</div>
      ${stepper('Entries', entered.length, order.length, (next) => lesson.set({ entries: next }))}
      <p class="readout" role="status">${story}</p>
    </div>
  </div></div>`;
}

export function cohortLab(lesson: Lesson<State>) {
  const { by, isShuffled } = lesson.state;
  const { value, error } = lesson.compute('cohort', { by, isShuffled }, orderIn);
  return html`<div class="lab">
    <div class="row spread">
      <div class="row">One map for each ${select('One map for each', columns, by, (next) => lesson.set({ by: next }))}</div>
      ${checkbox('Shuffle each gene across the tumours', isShuffled, (next) => lesson.set({ isShuffled: next }))}
    </div>
    ${errorOf(error)}
    <exprism-figure bare .figure=${value && karnaughFigure(value)}></exprism-figure>
    <p class="readout" role="status">${value && firstEntries(value)}</p>
  </div>`;
}
