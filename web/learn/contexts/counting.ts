// Conditioning and crosstalk, on a grid small enough to count.
import { css, html, nothing } from 'lit';
import type { Engine } from '../../engine/engine.ts';
import type { DriverPair } from '../../engine/generated/commands.ts';
import { number, pValue } from '../../plot/words.ts';
import { errorOf, slider } from '../../ui/controls.ts';
import type { Lesson } from '../frame/lesson.ts';
import type { State } from './state.ts';

const genes = ['CD3E', 'CD2', 'GZMK', 'HLA-A', 'KRT18', 'ERBB2', 'GRB7', 'ACTB'];
const tumours = Array.from({ length: 20 }, (_, index) => `tumour ${index + 1}`);
const marks = {
  '+': { state: 'high', sign: '+', next: '-' },
  '-': { state: 'low', sign: '−', next: '.' },
  '.': { state: 'unchanged', sign: '', next: '+' },
} as const;
const markAt = (grid: string[], gene: number, tumour: number) => marks[grid[gene]?.[tumour] as '+'] ?? marks['.'];

export const countingStyles = css`
  .scroller { position: relative; overflow-x: auto; }
  .grid { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }
  .grid th, .grid td { padding: 2px; }
  .grid thead th { color: var(--muted); font-size: 12.5px; font-weight: 600; }
  .grid th button { width: 100%; min-height: 26px; padding-block: 0; }
  .grid tbody th { padding-right: 10px; }
  .grid .inside { background: color-mix(in srgb, var(--accent) 16%, var(--paper)); }
  .grid .cell { display: block; width: 24px; min-height: 24px; margin: auto; padding: 0; border: 0; border-radius: 5px; background: color-mix(in srgb, var(--line) 55%, var(--paper)); color: #fff; line-height: 1; }
  .grid .cell.high { background: #b8342f; }
  .grid .cell.low { background: #2563a8; }
  .grid .cell.counted { outline: 2px solid var(--ink); outline-offset: 0; }
  .grid .sum { padding-inline: 10px; text-align: right; }
  .grid .over { color: var(--danger); font-weight: 650; }
  .grid .verdict { width: 110px; }
  .grid .passenger { color: var(--right); font-weight: 650; }
  .grid .inspected th button { border-color: var(--ink); }
`;

/** For each gene, the state in which it follows the driver most often. */
async function countPairs(
  engine: Engine,
  { grid, driver, ...limits }: Pick<State, 'grid' | 'driver' | 'conditioning' | 'crosstalk'>,
) {
  const values = genes.map((_, gene) =>
    tumours.map((_, tumour) => ({ high: 2, low: -2, unchanged: 0 })[markAt(grid, gene, tumour).state]),
  );
  const { cohort } = await engine.run('makeCohort', { genes, samples: tumours, values });
  const { pairs } = await engine
    .run(
      'contextPairs',
      { cohort, driver: genes[driver] ?? '', state: 'high' },
      { ...limits, reference: 'zero', minVariance: 0 },
    )
    .finally(() => engine.release(cohort));
  return genes.map(
    (gene) => pairs.filter((pair) => pair.gene === gene).sort((a, b) => b.counts.followed - a.counts.followed)[0],
  );
}

function explain({ gene, state, counts, conditioning, crosstalk, p, passes }: DriverPair, { driver }: State) {
  const { inside, followed, outside, leaked } = counts;
  return html`${genes[driver]} is high in ${inside} tumours. <strong>${gene}</strong> fails to be ${state} in ${inside - followed} of them, so its
    conditioning is <strong>${inside - followed}/${inside} = ${number(conditioning)}</strong>. It is ${state} in ${leaked} of the other ${outside}, so its
    crosstalk is <strong>${leaked}/${outside} = ${number(crosstalk)}</strong>. Chance gives such an overlap with p = ${pValue(p)}. It is ${passes ? '' : 'not '}a passenger.`;
}

function geneRow(lesson: Lesson<State>, gene: number, pair: DriverPair | undefined) {
  const { grid, driver, inspected, ...limits } = lesson.state;
  const cells = tumours.map((name, tumour) => {
    const mark = markAt(grid, gene, tumour);
    const isInside = markAt(grid, driver, tumour).state === 'high';
    const isCounted = gene === inspected && pair && isInside !== (mark.state === pair.state);
    const flip = () =>
      lesson.set({
        grid: grid.map((row, each) => (each === gene ? row.slice(0, tumour) + mark.next + row.slice(tumour + 1) : row)),
        inspected: gene,
      });
    return html`<td class=${isInside ? 'inside' : ''}><button class="cell ${mark.state} ${isCounted ? 'counted' : ''}"
      aria-label="${genes[gene]} in ${name}: ${mark.state}" @click=${flip}>${mark.sign}</button></td>`;
  });
  const sum = (limit: 'conditioning' | 'crosstalk') =>
    html`<td class="sum ${pair && pair[limit] > limits[limit] ? 'over' : ''}">${pair?.[limit].toFixed(2)}</td>`;
  const verdict =
    gene === driver
      ? html`<span class="badge">driver</span>`
      : pair?.passes
        ? html`<span class="passenger">✓ passenger</span>`
        : nothing;
  const inspect = () => gene !== inspected && gene !== driver && lesson.set({ inspected: gene });
  return html`<tr class=${gene === inspected ? 'inspected' : ''} @pointerenter=${inspect} @focusin=${inspect}>
    <th scope="row"><button aria-pressed=${gene === driver} @click=${() => lesson.set({ driver: gene, inspected: driver })}>${genes[gene]}</button></th>
    ${cells}${sum('conditioning')}${sum('crosstalk')}<td class="verdict">${verdict}</td></tr>`;
}

export function countingLab(lesson: Lesson<State>) {
  const { grid, driver, inspected, conditioning, crosstalk } = lesson.state;
  const { value, error } = lesson.compute('pairs', { grid, driver, conditioning, crosstalk }, countPairs);
  const pairs = (!error && value) || [];
  const pair = pairs[inspected];
  return html`<div class="lab" role="group" aria-label="Counting grid">
    <div class="scroller"><table class="grid">
      <thead><tr><th>Gene</th><th colspan=${tumours.length}>20 simulated tumours: + high, − low. Click a cell to change it, or a gene to make it the driver.</th>
        <th class="sum">Conditioning</th><th class="sum">Crosstalk</th><th><span class="unseen">Role</span></th></tr></thead>
      <tbody>${genes.map((_, gene) => geneRow(lesson, gene, pairs[gene]))}</tbody>
    </table></div>
    ${error ? errorOf(error) : html`<p class="readout" role="status">${pair ? explain(pair, lesson.state) : 'Point at a gene to see how it is counted.'}</p>`}
    <div class="columns">
      ${slider(`Conditioning limit: ${conditioning}`, { min: 0, max: 0.45, step: 0.05 }, conditioning, (value) => lesson.set({ conditioning: value }))}
      ${slider(`Crosstalk limit: ${crosstalk}`, { min: 0, max: 1, step: 0.05 }, crosstalk, (value) => lesson.set({ crosstalk: value }))}
    </div>
  </div>`;
}
