// The same search on a cohort and on its shuffled twin.
import { html } from 'lit';
import { groupHeatmap, loadGroupCells } from '../../analyses/kit/cohort-heatmap.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Handle } from '../../engine/values.ts';
import { counted, pValue } from '../../plot/words.ts';
import { checkbox, errorOf, slider } from '../../ui/controls.ts';
import type { Lesson } from '../frame/lesson.ts';
import type { State } from './state.ts';

async function search(engine: Engine, cohort: Handle<'Cohort'>, tested: boolean) {
  const { contexts, counts } = await engine.run(
    'contexts',
    { cohort },
    { fdr: tested ? 0.05 : 1, minShare: 0.1, minGenes: 2, most: 2000, permutations: 2000 },
  );
  const [best] = contexts;
  return {
    best,
    found: contexts.length,
    motifs: counts.motifs,
    figure: best && groupHeatmap(best, await loadGroupCells(engine, cohort, best, 14)),
  };
}

async function searchBoth(engine: Engine, { tumours, shuffle, tested }: Pick<State, 'tumours' | 'shuffle' | 'tested'>) {
  const simulated = await engine.run('simulate', {}, { samples: tumours, genes: 2000, noise: 0.9 });
  let shuffled: { cohort: Handle<'Cohort'> } | undefined;
  try {
    shuffled = await engine.run('shuffleGenes', { cohort: simulated.cohort }, { seed: shuffle });
    return {
      intact: await search(engine, simulated.cohort, tested),
      shuffled: await search(engine, shuffled.cohort, tested),
    };
  } finally {
    await engine.release(simulated, shuffled);
  }
}

function panel(title: string, { best, found, motifs, figure }: Awaited<ReturnType<typeof search>>) {
  const strongest = best?.members[0]?.p;
  return html`<div class="stack tight" role="group" aria-label=${title}>
    <h3>${title}</h3>
    <p class="readout" role="status"><strong>${counted(found, 'context')}</strong> from ${counted(motifs, 'motif')}.
      ${best ? `The best has ${counted(best.genes.length, 'gene')} in ${counted(best.samples.length, 'tumour')}, and its first gene has p = ${pValue(strongest)}.` : 'Random sets of tumours have as many passengers.'}</p>
    ${figure ? html`<exprism-figure bare .figure=${figure}></exprism-figure>` : html`<p class="empty">Nothing found, which is the right answer.</p>`}
  </div>`;
}

export function shufflingLab(lesson: Lesson<State>) {
  const { tumours, shuffle, tested } = lesson.state;
  const { value, error } = lesson.compute('shuffling', { tumours, shuffle, tested }, searchBoth);
  return html`<div class="lab">
    <div class="row controls">
      ${slider(`Tumours: ${tumours}`, { min: 20, max: 200, step: 10 }, tumours, (next) => lesson.set({ tumours: next }))}
      ${checkbox('Test motifs against chance', tested, (next) => lesson.set({ tested: next }))}
      <button class="primary" @click=${() => lesson.set({ shuffle: shuffle + 1 })}>Shuffle again</button>
    </div>
    ${errorOf(error)}
    <div class="columns panels">${value && [panel('The simulated cohort', value.intact), panel('Each gene shuffled', value.shuffled)]}</div>
  </div>`;
}
