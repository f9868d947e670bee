// Cohorts with outcomes, for the claims about survival and response.
import { randomExponential } from 'd3';
import { names, noise, shuffled } from './bench.js';

/**
 * A real cohort, and a function that gives its inputs with the named columns moved together among the patients,
 * which cuts their ties to the genes and to the other columns. `keep` chooses the patients.
 */
export async function withShuffledColumns(bench, folder, moved, { keep = () => true, ...preparation } = {}) {
  const { cohort, samples, genes, columns } = await bench.real(folder, preparation);
  const rows = [...samples.keys()].filter((row) => keep(columns, row));
  const kept = rows.map((row) => samples[row]);
  async function draw(random) {
    const order = shuffled(rows, random);
    const entries = Object.entries(columns).map(([name, cells]) => [
      name,
      (moved.includes(name) ? order : rows).map((row) => cells[row]),
    ]);
    return { cohort, clinical: await bench.table(Object.fromEntries(entries), kept) };
  }
  return { draw, genes, samples: kept };
}

export const shuffledSurvival = (bench, options) =>
  withShuffledColumns(bench, 'scanb', ['os_days', 'os_event'], options);

/** Genes of noise. The hazard and the odds of response rise with g0, and with age, which g1 follows. */
export async function plantedOutcomes(bench, random, { patients = 150, genes = 4 } = {}) {
  const [age] = noise(1, patients, random);
  const values = noise(genes, patients, random, (gene, sample) => (gene === 1 ? age[sample] : 0));
  const risks = age.map((years, sample) => Math.exp(0.8 * values[0][sample] + 0.7 * years));
  const failures = risks.map((risk) => randomExponential.source(random)(risk)());
  const times = failures.map((failure) => Math.min(failure, 2 * random()));
  const columns = {
    age,
    arm: age.map(() => (random() < 0.5 ? 'a' : 'b')),
    os_years: times,
    os_event: times.map((time, sample) => Number(time === failures[sample])),
    response: risks.map((risk) => Number(random() < risk / (1 + risk))),
  };
  const inputs = { cohort: await bench.cohort(values), clinical: await bench.table(columns) };
  return { inputs, samples: names('s', patients), values };
}

export const oneOf = (items, random) => items[Math.floor(items.length * random())];
