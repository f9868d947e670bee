// Prints how well the first eight findings capture the known classes of de Souto's cohorts, as a Markdown table.
// It reads them from $EXPRISM_DATA/souto.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { mean } from 'd3';
import { createEngine, openFile } from '../../web/engine/node.ts';

const folder = join(process.env.EXPRISM_DATA, 'souto');
const cohorts = readdirSync(folder).filter((name) => !name.includes('.'));
const studyOf = (cohort) => cohort.split('-')[0];
const studies = [...new Set(cohorts.map(studyOf))].sort();
const print = (cells) => console.log(`| ${cells.join(' | ')} |`);

const engine = await createEngine();
async function scoresOf(name) {
  const read = await engine.read(await openFile(join(folder, name, 'expression.tsv.gz')));
  const { cohort } = await engine.run('prepare', { cohort: read.cohort });
  const { table: clinical } = await engine.read(await openFile(join(folder, name, 'classes.tsv')), { as: 'table' });
  const { biclusters } = await engine.run('biclusters', { cohort });
  const { findings } = await engine.run('findings', { cohort, biclusters });
  const capture = async (groups) => (await engine.run('subtypeCapture', { groups, clinical }, { by: 'class' })).score;
  return Promise.all([findings.slice(0, 8), findings, biclusters.slice(0, 8), biclusters].map(capture));
}

const rows = [];
for (const name of cohorts) rows.push({ half: studies.indexOf(studyOf(name)) % 2, scores: await scoresOf(name) });
await engine.close();

print(['Cohorts', 'First 8 findings', 'All findings', 'First 8 biclusters', 'All biclusters']);
print(['---', '---:', '---:', '---:', '---:']);
for (const [label, half] of [['Used in design', 0], ['Held out', 1], ['All']]) {
  const chosen = rows.filter((row) => half === undefined || row.half === half);
  print([
    `${label} (${chosen.length})`,
    ...[0, 1, 2, 3].map((i) => mean(chosen, ({ scores }) => scores[i]).toFixed(2)),
  ]);
}
