import { dot, line, ruleY } from '@observablehq/plot';
import { max } from 'd3';
import type { GeneRegion, GroupMethylation, MethylationResult } from '../../engine/generated/commands.ts';
import { diverging, Palette } from '../../plot/colours.ts';
import { legend, plot, ramp, withKeys } from '../../plot/drawing.ts';
import type { Figure } from '../../plot/figure.ts';
import { pIs } from '../../plot/statistics-words.ts';
import type { Table } from '../../plot/table.ts';
import { tileGrid } from '../../plot/tile-grid.ts';
import { counted, slug } from '../../plot/words.ts';

const regionOrder: GeneRegion[] = ['TSS1500', 'TSS200', "5'UTR", 'First exon', 'Body', "3'UTR", 'Whole gene'];
const mostGroups = 30;

const coverageOf = ({ genesCovered, genesInGroup }: GroupMethylation) =>
  genesInGroup > 0 ? `${genesCovered} of ${genesInGroup} genes` : 'all genes';

export function regionsFigure(result: MethylationResult, table: Table): Figure {
  const groups = result.groups.filter(({ regions }) => regions.length > 0).slice(0, mostGroups);
  const contrasts = groups.map(({ regions }) => regions.map(({ contrast }) => contrast));
  const regions = regionOrder.filter((region) => contrasts.flat().some((contrast) => contrast.region === region));
  const reach = Math.max(
    0.05,
    max(contrasts.flat(), ({ mean, restMean }) => Math.abs((mean ?? 0) - (restMean ?? mean ?? 0))) ?? 0,
  );
  return {
    name: 'methylation-by-region',
    title: "Methylation of each group's genes, by region",
    caption:
      "Genes are those with probes, of all the group's. Other numbers are the group's mean beta value; colour is its difference from the rest. A star marks a false discovery rate under 5%. A number in brackets rests on too few genes to speak for the group.",
    draw(frame) {
      const scale = diverging(frame.theme);
      const tile = (group: number, column: number) => {
        const { genesCovered, genesInGroup } = groups[group] ?? {};
        if (column === 0)
          return { colour: frame.theme.paper, text: genesInGroup ? `${genesCovered}/${genesInGroup}` : 'all' };
        const found = groups[group]?.regions.find(({ contrast }) => contrast.region === regions[column - 1]);
        const { mean = null, restMean = null, q = null } = found?.contrast ?? {};
        if (!found || mean === null) return { colour: frame.theme.paper, text: '–' };
        const over = `Over ${counted(found.genes, 'gene')}`;
        if (!found.representative) return { colour: frame.theme.paper, text: `(${mean.toFixed(2)})`, tip: over };
        const text = `${mean.toFixed(2)}${q !== null && q < 0.05 ? '*' : ''}`;
        const tip = q === null ? over : `${over}; rest ${restMean?.toFixed(2)}, ${pIs(q, 'FDR')}`;
        return { colour: scale(0.5 + (mean - (restMean ?? mean)) / reach / 2), text, tip };
      };
      const layout = { rows: groups.map(({ name }) => name), columns: ['Genes', ...regions], tile };
      const key = ramp(frame, 'Difference', [`−${reach.toFixed(2)}`, `+${reach.toFixed(2)}`], scale);
      return withKeys(frame, [key], (part) => tileGrid(part, layout));
    },
    table: () => table,
  };
}

/** A line for each region across the group's samples. */
export function profileFigure(group: GroupMethylation): Figure {
  const { name, samples, regions } = group;
  const points = regions.flatMap(({ contrast, profile }) =>
    profile.map((beta, index) => ({ region: contrast.region, sample: index + 1, beta })),
  );
  const names = regions.map(({ contrast }) => contrast.region);
  const colourOf = new Palette().of(regionOrder);
  return {
    name: `methylation-${slug(name)}`,
    title: `Methylation across the samples of ${name}`,
    caption: `Each sample's mean beta value over the probes of a region, in ${coverageOf(group)}. Dashed lines are the means of the other samples.`,
    draw: (frame) =>
      withKeys(frame, [legend(frame, names, colourOf)], (part) =>
        plot(part, {
          height: part.height ?? 300,
          x: { label: 'Sample', tickFormat: 'd', ticks: Math.min(samples.length - 1, frame.width / 90) },
          y: { label: 'Mean beta value', domain: [0, 1] },
          color: { domain: names, range: names.map(colourOf) },
          marks: [
            ruleY(
              regions.map(({ contrast }) => contrast),
              { y: 'restMean', stroke: 'region', strokeDasharray: '4 4', strokeOpacity: 0.7 },
            ),
            line(points, { x: 'sample', y: 'beta', stroke: 'region', strokeWidth: 1.3 }),
            samples.length <= 30 ? dot(points, { x: 'sample', y: 'beta', fill: 'region', r: 2 }) : null,
          ],
        }),
      ),
    table: () => ({
      name: `methylation-${slug(name)}`,
      title: `Mean beta values of ${name}`,
      columns: ['Sample', ...names],
      rows: samples.map((sample, index) => [sample, ...regions.map(({ profile }) => profile[index])]),
    }),
  };
}
