import type { Engine } from '../../engine/engine.ts';
import type { Handle } from '../../engine/values.ts';
import type { Clinical } from './tables.ts';

/** The cohort's clinical values for these samples, in their order. */
export async function clinicalOf(engine: Engine, cohort: Handle<'Cohort'>, samples: string[]): Promise<Clinical> {
  const inspected = await engine.run('inspect', { cohort });
  const rows = new Map(inspected.samples.map((sample, row) => [sample, row]));
  const inOrder = (cells: Clinical[string]) => samples.map((sample) => cells[rows.get(sample) ?? -1] ?? null);
  return Object.fromEntries(Object.entries(inspected.clinical).map(([name, cells]) => [name, inOrder(cells)]));
}
