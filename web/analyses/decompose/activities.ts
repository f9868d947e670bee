// The cohort's activities as a heatmap.
import { quantile, range } from 'd3';
import type { Engine } from '../../engine/engine.ts';
import type { Decomposition } from '../../engine/generated/commands.ts';
import { cellOf } from '../../engine/values.ts';
import type { Figure } from '../../plot/figure.ts';
import { heatmapFigure } from '../../plot/heatmap/figure.ts';
import type { Track } from '../../plot/heatmap/scene.ts';
import { number } from '../../plot/words.ts';
import { clearestComponents, columnOf, type Estimates } from './estimates.ts';
import { componentTitle, unitWords } from './words.ts';

const mostRows = 50;

/** Positions of the components and the samples, in the order shown. */
export interface Arrangement {
  components: number[];
  samples: number[];
}

/** The clearest components, with both sides clustered. */
export async function arrangeActivities(engine: Engine, result: Decomposition, estimates: Estimates) {
  const clearest = clearestComponents(result, estimates);
  const components = (clearest.length > 0 ? clearest : range(result.components.length)).slice(0, mostRows);
  const samples = range(result.samples.length);
  if (components.length < 2 || samples.length < 3) return { components, samples };
  const { cohort } = await engine.run('makeCohort', {
    genes: components.map(String),
    samples: samples.map(String),
    values: components.map((component) => columnOf(estimates.values, component).map((value) => value || 0)),
  });
  const options = {
    genes: components.map(String),
    scaling: 'none',
    distance: 'euclidean',
    linkage: 'complete',
  } as const;
  const layout = await engine.run('heatmap', { cohort }, options).finally(() => engine.release(cohort));
  await engine.release(layout);
  return { components: layout.genes.map(Number), samples: layout.samples.map(Number) };
}

export function activitiesFigure(
  result: Decomposition,
  { values }: Estimates,
  { components, samples }: Arrangement,
  tracks: Track[] = [],
): Figure {
  const cells = Float64Array.from({ length: components.length * values.rows }, (_, cell) =>
    cellOf(values, cell % values.rows, components[Math.floor(cell / values.rows)] ?? 0),
  );
  const high = result.activityUnit === 'cohort' ? 2.5 : quantile(cells, 0.97, Math.abs) || 1;
  const cut =
    components.length < result.components.length
      ? ` These are the ${components.length} of ${number(result.components.length)} components that have enough genes and differ most clearly.`
      : '';
  const purity = result.purity ? [{ name: 'Purity score', numbers: result.purity }] : [];
  return heatmapFigure({
    name: 'activities-heatmap',
    title: result.purity ? 'Abundance of each cell type' : 'Activity of each component',
    caption: `In ${unitWords(result)}. Alike samples and components lie together.${cut}`,
    values: { rows: components.length, columns: values.rows, values: cells },
    rows: { names: components.map((each) => componentTitle(result.components[each] ?? '')), noun: 'component' },
    columns: { names: result.samples, noun: 'sample', order: samples, tracks: [...tracks, ...purity] },
    colours: { label: result.purity ? 'Score' : 'Activity', low: -high, high },
  });
}
