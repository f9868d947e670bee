import fromR from '../../reference/outcomes/outcomes.json' with { type: 'json' };
import { range, tableFrom } from './tables.js';

export { fromR };
export const samples = range(0, fromR.values[0].length);
export const geneValues = (name) => fromR.values[fromR.genes.indexOf(name)];

/** The simulated cohort that the reference values were computed on, with any changes, as a command's inputs. */
export async function simulatedInputs(engine, { columns, genes = fromR.genes, values = fromR.values } = {}) {
  const { cohort: bare } = await engine.run('makeCohort', { genes, samples, values });
  const table = await tableFrom(engine, { ...fromR.clinical, ...columns });
  const { cohort, clinical } = await engine.run('join', { cohort: bare, tables: [table] });
  return { cohort, clinical };
}
