// De Souto's labelled cohorts, from $EXPRISM_DATA/souto. Alternate studies were used in design, and the rest held out.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { geneDirectory } from '../../web/engine/builtins.ts';
import { openFile } from '../../web/engine/node.ts';

/** With the gene directory, as on the page and the command line. */
export async function prepared(engine, cohort) {
  const { directory } = await engine.read(await engine.shipped(geneDirectory));
  return (await engine.run('prepare', { cohort, directory })).cohort;
}

/** A prepared cohort under $EXPRISM_DATA, with the table whose column `by` holds its known classes. */
export async function openClassified(engine, folder, { matrix = 'expression.tsv.gz', table = 'clinical.tsv', by }) {
  const read = async (file, options) =>
    engine.read(await openFile(join(process.env.EXPRISM_DATA, folder, file)), options);
  const cohort = await prepared(engine, (await read(matrix)).cohort);
  return { cohort, clinical: (await read(table, { as: 'table' })).table, by };
}

/** The cohorts used in design, and those held out. */
export async function openSouto(engine) {
  const names = readdirSync(join(process.env.EXPRISM_DATA, 'souto')).filter((name) => !name.includes('.'));
  const studyOf = (name) => name.split('-')[0];
  const studies = [...new Set(names.map(studyOf))].sort();
  const halves = [[], []];
  for (const name of names) {
    const opened = await openClassified(engine, `souto/${name}`, { table: 'classes.tsv', by: 'class' });
    halves[studies.indexOf(studyOf(name)) % 2].push(opened);
  }
  return halves;
}

export async function inTurn(items, task) {
  const results = [];
  for (const item of items) results.push(await task(item));
  return results;
}

export const printRow = (cells) =>
  console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(2) : cell)).join(' | ')} |`);
