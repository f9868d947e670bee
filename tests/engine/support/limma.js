import { Bench, names } from '../../claims/support/bench.js';
import fromR from '../../reference/markers/limma.json' with { type: 'json' };

export const cases = fromR.cases.map((each) => ({
  ...each,
  title: `${each.data} ~ ${[...each.terms, 'arm'].join(' + ')}`,
}));
export const genes = names('g', fromR.levels.length);
export const sets = Object.fromEntries(
  Object.entries(fromR.sets).map(([name, rows]) => [name, rows.map((row) => genes[row])]),
);

/** The prepared cohort of one of the fixture's cases, and the options that give its design. */
export async function openCase(engine, { data, terms }, order = (items) => items) {
  const bench = new Bench(engine);
  const { patient, ...others } = fromR.clinical;
  const table = await bench.table(terms.includes('patient') ? fromR.clinical : others);
  const read = await bench.cohort(order(fromR[data].map((row) => order(row))), {
    genes: order(genes),
    samples: order(names('s', patient.length)),
    scale: data === 'counts' ? 'counts' : 'log',
  });
  const { cohort } = await bench.run('prepare', { cohort: await bench.joined(read, table) });
  return { cohort, options: { by: 'arm', group: 'a', covariates: terms.filter((term) => term !== 'patient') } };
}
