// Prints the adjusted Rand index between partitions and known classes, as a Markdown table.
import { parseArgs } from 'node:util';
import { max, mean, range } from 'd3';
import { createEngine } from '../../web/engine/node.ts';
import { adjustedRandIndex } from './agreement.js';
import { labelledCohorts, openLabelled } from './labelled-cohorts.js';
import { inTurn, openClassified, openSouto, prepared, printRow } from './souto.js';

const { values } = parseArgs({ options: { seeds: { type: 'string', default: '3' }, given: { type: 'boolean' } } });
const engine = await createEngine();

/** The first partition's index and the best one's: with the number of classes given, then chosen. None scores 0. */
async function scoresOf({ cohort, clinical, by }) {
  const compare = (groups) => engine.run('subtypeCapture', { groups, clinical }, { by });
  const known = (await compare([])).classes.length;
  const scores = await inTurn(values.given ? [known] : [known, undefined], async (clusters) => {
    const runs = await inTurn(range(1, Number(values.seeds) + 1), async (seed) => {
      const { partitions } = await engine.run('partitions', { cohort }, { clusters, seed });
      return inTurn(partitions, async ({ groups }) => adjustedRandIndex((await compare(groups)).overlaps));
    });
    return [mean(runs, (each) => each[0] ?? 0), mean(runs, (each) => max(each) ?? 0)];
  });
  return scores.flat();
}

const columns = ['Given: first', 'Given: best', ...(values.given ? [] : ['Chosen: first', 'Chosen: best'])];
const printMeans = (label, rows) => printRow([label, ...columns.map((_, column) => mean(rows, (row) => row[column]))]);
printRow(['Cohorts', ...columns]);
printRow(['---', ...columns.map(() => '---:')]);
const [design, heldOut] = await inTurn(await openSouto(engine), (half) => inTurn(half, scoresOf));
printMeans('de Souto, used in design', design);
printMeans('de Souto, held out', heldOut);
printMeans('de Souto, all', [...design, ...heldOut]);
printMeans('SCAN-B, PAM50', [await scoresOf(await openClassified(engine, 'scanb', { by: 'PAM50' }))]);
printMeans('TCGA colorectal, CMS', [
  await scoresOf(await openClassified(engine, 'crc_counts', { matrix: 'counts.tsv.gz', by: 'CMS' })),
]);
const others = labelledCohorts.filter(({ matrix }) => matrix && !matrix.startsWith('scanb'));
printMeans(
  `${others.length} other cohorts, PAM50 or oncogene`,
  await inTurn(others, async (other) => {
    const { cohort, labellings } = await openLabelled(engine, other);
    const { clinical, options } = labellings.at(-1);
    return scoresOf({ cohort: await prepared(engine, cohort), clinical, by: options.by });
  }),
);
await engine.close();
