import { dot, rect, ruleY } from '@observablehq/plot';
import type { CentringUsed, SubtypeResult } from '../../../engine/generated/commands.ts';
import { legend, plot, withKeys } from '../../../plot/drawing.ts';
import type { Figure, Frame } from '../../../plot/figure.ts';
import type { Table } from '../../../plot/table.ts';
import { counted, listed, number } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';

const centrings: Record<CentringUsed, string> = {
  median: 'centred on its median',
  mean: 'centred on its mean',
  none: 'taken as already centred',
  'er-balanced': 'centred on its median with ER-positive and ER-negative tumours weighing equally',
  'inferred-er-balanced':
    'centred on its median with ER-positive and ER-negative tumours, told apart by expression, weighing equally',
  'mix-corrected': 'centred on its mean, corrected for the mix of subtypes that a mixture of the centroids estimates',
  'class-balanced': 'centred with all classes weighing equally',
  stored: 'centred on a stored reference value',
};

const callTable = ({ samples, calls, runnersUp, margins, classes, correlations }: SubtypeResult): Table => ({
  name: 'subtypes',
  title: 'Calls, and the correlation with each centroid',
  columns: [
    'Sample',
    { label: 'Subtype', format: 'group' },
    'Runner-up',
    { label: 'Margin', help: 'The best correlation less the second best.' },
    ...classes,
  ],
  rows: samples.map((sample, index) => [
    sample,
    calls[index],
    runnersUp[index],
    margins[index],
    ...(correlations[index] ?? []),
  ]),
});

const centreTable = ({ genes, centres, spreads }: SubtypeResult): Table => ({
  name: 'reference-centres',
  title: 'Reference centres: save these to call later samples from this platform',
  columns: ['gene', 'centre', 'spread'],
  rows: genes.map((gene, index) => [gene, centres[index], spreads[index]]),
});

const centroidTable = ({ genes, classes, centroids }: SubtypeResult): Table => ({
  name: 'trained-centroids',
  title: 'Trained centroids',
  columns: ['gene', ...classes],
  rows: genes.map((gene, index) => [gene, ...(centroids[index] ?? [])]),
});

/** Samples side by side, by subtype and falling correlation, with a dot for each centroid. */
function callFigure(result: SubtypeResult): Figure {
  const { samples, classes, calls, correlations, groups } = result;
  const called = classes.flatMap((name, k) =>
    [...samples.keys()]
      .filter((index) => calls[index] === name)
      .sort((a, b) => (correlations[b]?.[k] ?? 0) - (correlations[a]?.[k] ?? 0)),
  );
  // A large cohort is thinned evenly, which keeps the figure light and its shape the same.
  const every = Math.ceil((called.length * classes.length) / 4000);
  const shown = called.map((index, position) => ({ index, position })).filter(({ position }) => position % every === 0);
  const points = shown.flatMap(({ index, position }) =>
    classes.map((name, k) => ({
      sample: samples[index] as string,
      position,
      name,
      correlation: correlations[index]?.[k],
      isCall: calls[index] === name,
    })),
  );
  let end = 0;
  const bands = groups.map(({ name, samples: members }) => {
    end += members.length;
    return { name, members, from: end - members.length - 0.5, to: end - 0.5 };
  });
  return {
    name: 'subtype-correlations',
    title: 'Correlation of each sample with each centroid',
    caption: 'Samples are grouped by their call, the highest dot. A dot close below it is a close runner-up.',
    draw(frame) {
      const colourOf = frame.palette.of(classes);
      const isPicked = ({ sample }: { sample: string }) => frame.selected.has(sample);
      const position = { x: 'position', y: 'correlation', fill: 'name' };
      const drawDots = (part: Frame) =>
        plot(part, {
          height: part.height ?? 320,
          marginBottom: 10,
          x: { axis: null, domain: [-0.5, called.length - 0.5] },
          y: { label: 'Spearman correlation', domain: [-1, 1.1], ticks: [-1, -0.5, 0, 0.5, 1] },
          color: { domain: classes, range: classes.map(colourOf) },
          marks: [
            ruleY([0], { stroke: frame.theme.line }),
            rect(bands, { x1: 'from', x2: 'to', y1: 1.02, y2: 1.1, fill: 'name', inset: 0.5 }),
            dot(
              points.filter(({ isCall }) => !isCall),
              { ...position, r: called.length > 60 ? 1.5 : 3, fillOpacity: 0.5 },
            ),
            dot(
              points.filter(({ isCall }) => isCall),
              { ...position, r: called.length > 60 ? 2.2 : 4, ...(frame.select && { title: 'sample' }) },
            ),
            dot(
              points.filter((point) => point.isCall && isPicked(point)),
              { x: 'position', y: 'correlation', r: 4, stroke: frame.theme.ink, strokeWidth: 1 },
            ),
          ],
        });
      const keys = new Map(bands.map(({ name, members }) => [`${name} (${number(members.length)})`, colourOf(name)]));
      return withKeys(frame, [legend(frame, [...keys.keys()], (key) => keys.get(key) as string)], drawDots);
    },
    table: () => callTable(result),
  };
}

export const presenter: Presenter<'subtypes'> = {
  title: 'Subtypes',
  summary({ result: { groups, calls, genes, missingGenes } }) {
    const counts = groups
      .filter(({ samples }) => samples.length > 0)
      .map(({ name, samples }) => `${number(samples.length)} ${name}`);
    const uncalled = calls.filter((call) => call === null).length;
    const used =
      missingGenes.length > 0
        ? `${number(genes.length)} of the ${counted(genes.length + missingGenes.length, 'gene')}`
        : counted(genes.length, 'gene');
    return `On ${used}, the calls are ${listed([...counts, ...(uncalled > 0 ? [`${number(uncalled)} unclassified`] : [])], 8)}.`;
  },
  methods: ({ result, options }) =>
    `Each sample was given the subtype whose ${result.trained ? 'trained ' : ''}centroid had the highest Spearman correlation with it over ${counted(result.genes.length, 'gene')} (Hu and others 2006; Parker and others 2009), each gene being ${centrings[result.centring]}.${options.minCorrelation === null ? '' : ` Samples with no correlation of ${options.minCorrelation} or more were left unclassified.`}`,
  citations: () => [
    'Hu Z and others (2006). The molecular portraits of breast tumors are conserved across microarray platforms. BMC Genomics 7, 96.',
    'Parker JS and others (2009). Supervised risk predictor of breast cancer based on intrinsic subtypes. Journal of Clinical Oncology 27, 1160-1167.',
  ],
  tables: ({ result }) => [callTable(result), centreTable(result), ...(result.trained ? [centroidTable(result)] : [])],
  figures: ({ result }) => (result.calls.some(Boolean) ? [callFigure(result)] : []),
};
