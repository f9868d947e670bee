// Prints how well the first eight findings capture the known classes of de Souto's cohorts, as a Markdown table.
import { parseArgs } from 'node:util';
import { mean, range } from 'd3';
import { createEngine } from '../../web/engine/node.ts';
import { inTurn, openSouto, printRow } from './souto.js';

const { values } = parseArgs({ options: { seeds: { type: 'string', default: '3' } } });
const engine = await createEngine();
const meansOf = (rows) => rows[0].map((_, column) => mean(rows, (row) => row[column]));

async function scoresOf({ cohort, clinical, by }) {
  const capture = async (groups) => (await engine.run('subtypeCapture', { groups, clinical }, { by })).score;
  const runs = await inTurn(range(1, Number(values.seeds) + 1), async (seed) => {
    const { biclusters } = await engine.run('biclusters', { cohort }, { seed });
    const { findings } = await engine.run('findings', { cohort, biclusters }, { seed });
    return inTurn([findings.slice(0, 8), findings, biclusters.slice(0, 8), biclusters], capture);
  });
  return meansOf(runs);
}

const [design, heldOut] = await inTurn(await openSouto(engine), (half) => inTurn(half, scoresOf));
await engine.close();

printRow(['Cohorts', 'First 8 findings', 'All findings', 'First 8 biclusters', 'All biclusters']);
printRow(['---', '---:', '---:', '---:', '---:']);
for (const [label, rows] of Object.entries({
  'Used in design': design,
  'Held out': heldOut,
  All: [...design, ...heldOut],
})) {
  printRow([`${label} (${rows.length})`, ...meansOf(rows)]);
}
