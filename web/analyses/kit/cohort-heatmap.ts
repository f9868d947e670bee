// Heatmaps of a cohort, whose values stay in the engine.
import type { Engine, InputsOf, OptionsOf, ResultOf } from '../../engine/engine.ts';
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

/** All that is needed to draw a heatmap. */
export interface Cells {
  heatmap: Heatmap;
  tile: ResultOf<'heatmapTile'>;
}

/** The values are exact up to 4 million cells, and averaged beyond. */
export async function cellsOf(
  engine: Engine,
  layout: HeatmapLayout,
  {
    rows = { from: 0, to: layout.genes.length },
    columns = { from: 0, to: layout.samples.length },
  }: { rows?: Run; columns?: Run } = {},
): Promise<Cells> {
  const mostAgainst = ({ from, to }: Run) => Math.max(2000, 4e6 / (to - from));
  const tile = await engine.run('heatmapTile', {
    cells: layout.cells,
    rows: binned(rows.from, rows.to, mostAgainst(columns)),
    columns: binned(columns.from, columns.to, mostAgainst(rows)),
  });
  return { heatmap: heatmapOf(layout), tile };
}

/** Lays a heatmap out, fetches its cells and frees it. `adjust` changes what is drawn of the layout. */
export async function loadCells(
  engine: Engine,
  inputs: InputsOf<'heatmap'>,
  options: OptionsOf<'heatmap'>,
  adjust = (layout: HeatmapLayout) => layout,
): Promise<Cells> {
  const layout = await engine.run('heatmap', inputs, options);
  return cellsOf(engine, adjust(layout)).finally(() => engine.release(layout));
}

export const cohortHeatmap = ({ heatmap, tile }: Cells, titles: Titles, part: HeatmapPart = {}): Figure =>
  tileFigure(titles, heatmap, tile, part);

type Members = Pick<Group, 'name' | 'samples' | 'genes'>;

/** A group's genes, in their own order, in its samples against the rest of the cohort. */
export function loadGroupCells(
  engine: Engine,
  cohort: Handle<'Cohort'>,
  group: Members,
  mostGenes = 50,
): Promise<Cells> {
  const groups = [{ name: group.name, samples: group.samples, genes: group.genes.slice(0, mostGenes) }];
  return loadCells(
    engine,
    { cohort, groups },
    { geneOrder: 'given', sampleOrder: 'gradient', top: mostGenes },
    (layout) => ({
      ...layout,
      groups: [],
      geneBlocks: [{ name: '', size: layout.genes.length, tree: null }],
    }),
  );
}

export function groupHeatmap(group: Members, cells: Cells): Figure {
  const shown = cells.heatmap.rows.names.length;
  const which = shown < group.genes.length ? `The first ${shown} of its ${counted(group.genes.length, 'gene')}. ` : '';
  return cohortHeatmap(cells, {
    name: `${slug(group.name)}-heatmap`,
    title: `${group.name} against the rest`,
    caption: `${which}On each side of the gap, samples run along the genes' main trend.`,
  });
}
