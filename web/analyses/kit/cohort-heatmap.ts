// Heatmaps of a cohort, whose values stay in the engine.
import type { Engine } from '../../engine/engine.ts';
import type { Group, HeatmapLayout } from '../../engine/generated/commands.ts';
import type { Handle } from '../../engine/values.ts';
import type { Figure } from '../../plot/figure.ts';
import { type HeatmapPart, type Titles, tileFigure } from '../../plot/heatmap/figure.ts';
import type { Heatmap, Run, Track } from '../../plot/heatmap/scene.ts';
import { binned } from '../../plot/heatmap/tiles.ts';
import { counted, slug } from '../../plot/words.ts';

const scaleLabels = { 'z-score': 'Gene z-score', centred: 'Centred expression', none: 'Expression' };

export function heatmapOf(layout: HeatmapLayout): Heatmap {
  const { genes, samples, groups, scaling, low, high } = layout;
  const memberships = (layout.groupsOverlap ? groups : []).map(({ name, columns }): Track => {
    const members = new Set(columns);
    return { name, text: samples.map((_, column) => (members.has(column) ? name : null)) };
  });
  return {
    rows: { names: genes, noun: 'gene', blocks: layout.geneBlocks },
    columns: {
      names: samples,
      noun: 'sample',
      blocks: layout.sampleBlocks,
      tracks: [...memberships, ...layout.tracks],
    },
    colours: { label: scaleLabels[scaling], low, high, sequential: scaling === 'none' && low >= 0 },
    outlines: groups,
  };
}

/** The values are exact up to 4 million cells, and averaged beyond. */
export async function cohortHeatmap(
  engine: Engine,
  layout: HeatmapLayout,
  titles: Titles,
  {
    rows = { from: 0, to: layout.genes.length },
    columns = { from: 0, to: layout.samples.length },
    ...part
  }: HeatmapPart & { rows?: Run; columns?: Run } = {},
): Promise<Figure> {
  const mostAgainst = ({ from, to }: Run) => Math.max(2000, 4e6 / (to - from));
  const tile = await engine.run('heatmapTile', {
    cells: layout.cells,
    rows: binned(rows.from, rows.to, mostAgainst(columns)),
    columns: binned(columns.from, columns.to, mostAgainst(rows)),
  });
  return tileFigure(titles, heatmapOf(layout), tile, part);
}

/** A group's genes, in their own order, in its samples against the rest of the cohort. */
export async function groupHeatmap(
  engine: Engine,
  cohort: Handle<'Cohort'>,
  group: Pick<Group, 'name' | 'samples' | 'genes'>,
  mostGenes = 50,
): Promise<Figure> {
  const shown = { name: group.name, samples: group.samples, genes: group.genes.slice(0, mostGenes) };
  const layout = await engine.run(
    'heatmap',
    { cohort, groups: [shown] },
    { geneOrder: 'given', sampleOrder: 'gradient', top: mostGenes },
  );
  const which =
    shown.genes.length < group.genes.length
      ? `The first ${mostGenes} of its ${counted(group.genes.length, 'gene')}. `
      : '';
  const titles = {
    name: `${slug(group.name)}-heatmap`,
    title: `${group.name} against the rest`,
    caption: `${which}On each side of the gap, samples run along the genes' main trend.`,
  };
  const plain = { ...layout, groups: [], geneBlocks: [{ name: '', size: layout.genes.length, tree: null }] };
  return cohortHeatmap(engine, plain, titles).finally(() => engine.release(layout));
}
