import { dot, gridX, ruleX, ruleY } from '@observablehq/plot';
import { greatest } from 'd3';
import type { AppliedModel, ReplicationVerdict } from '../../../engine/generated/commands.ts';
import { rowOf } from '../../../engine/values.ts';
import { plot, rowLabels } from '../../../plot/drawing.ts';
import type { Figure } from '../../../plot/figure.ts';
import { groupColumn, pColumn } from '../../../plot/statistics-words.ts';
import { matrixRows, type Table } from '../../../plot/table.ts';
import { counted, listed, number } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { coherenceHelp, effectWords, featureOf } from '../effects.ts';

const mostDrawn = 30;

const verdicts: Record<ReplicationVerdict, string> = {
  replicated: 'Replicated',
  'same-direction': 'Same way, not significant',
  'not-replicated': 'Not replicated',
  untested: 'Not tested',
};

const signatureTable = ({ signatures }: AppliedModel): Table => ({
  name: 'signatures',
  title: 'The groups in the new cohort',
  columns: [
    groupColumn,
    'Samples',
    { label: 'Share before', format: 'percent', help: "Its share of the model's own cohort." },
    'Genes found',
    'Genes in model',
    { label: 'Coherence', help: coherenceHelp },
    'Coherence before',
    { label: 'Holds', help: 'It beats random genes, and keeps enough of the coherence that it had.' },
    { ...pColumn, help: 'Against 199 random sets of as many genes, so never below 0.005.' },
    { label: 'Genes not found', fileOnly: true },
  ],
  rows: signatures.map((each) => [
    each.name,
    each.members,
    each.modelShare,
    each.genesFound,
    each.genesInModel,
    each.test?.coherence,
    each.modelCoherence,
    each.test && (each.test.holds ? 'Yes' : 'No'),
    each.test?.p,
    each.missingGenes,
  ]),
});

const replicationTable = ({ associations }: AppliedModel): Table => ({
  name: 'replication',
  title: 'Do the associations replicate?',
  columns: [groupColumn, 'Feature', "In the model's cohort", 'In the new cohort', pColumn, 'Verdict'],
  rows: associations
    .filter(({ observed }) => observed)
    .map(({ original, observed, verdict }) => [
      original.group,
      featureOf(original),
      effectWords(original),
      observed && effectWords(observed),
      observed?.p,
      verdicts[verdict],
    ]),
});

function sampleTable({ samples, signatures, decomposition }: AppliedModel): Table {
  if (decomposition) {
    const { components, weights } = decomposition;
    return {
      name: 'weights',
      title: 'Weights',
      columns: ['Sample', ...components],
      rows: matrixRows(samples, weights),
    };
  }
  const help = 'Standard deviations above the threshold: the sample is in the group if this is positive.';
  return {
    name: 'margins',
    title: "Each sample's margin for each group",
    columns: ['Sample', ...signatures.map(({ name }) => ({ label: name, help }))],
    rows: samples.map((sample, j) => [sample, ...signatures.map(({ margins }) => margins[j])]),
  };
}

interface Reach {
  name: string;
  from: number;
  to: number;
}

/** For each group, a line from a hollow dot to a filled one. */
function reachFigure(titles: Omit<Figure, 'draw'>, label: string, reaches: Reach[]): Figure {
  const rows = reaches.slice(0, mostDrawn);
  const names = rows.map(({ name }) => name);
  return {
    ...titles,
    draw(frame) {
      const { labels, marginLeft, height } = rowLabels(frame, names, { step: 18 });
      const colour = ({ name }: Reach) => frame.palette.of(names)(name);
      return plot(frame, {
        height,
        marginLeft,
        x: { label, nice: true },
        y: { domain: names, label: null, tickSize: 0, tickFormat: (_, row) => labels[row] },
        color: { type: 'identity' },
        marks: [
          gridX(),
          ruleX([0]),
          ruleY(rows, { x1: 'from', x2: 'to', y: 'name', stroke: colour, strokeWidth: 2 }),
          dot(rows, { x: 'from', y: 'name', stroke: colour, fill: frame.theme.paper, r: 4 }),
          dot(rows, { x: 'to', y: 'name', fill: colour, r: 4.5 }),
        ],
      });
    },
  };
}

function figureOf(result: AppliedModel): Figure[] {
  const { samples, signatures, decomposition } = result;
  if (samples.length === 1) {
    const weights = decomposition && rowOf(decomposition.weights, 0);
    const reaches = weights
      ? decomposition.components.map((name, k) => ({ name, from: 0, to: weights[k] as number }))
      : signatures.flatMap(({ name, margins: [to] }) => (typeof to === 'number' ? [{ name, from: 0, to }] : []));
    const titles = { name: 'sample', title: `Where ${samples[0]} falls`, table: () => sampleTable(result) };
    return [reachFigure(titles, weights ? 'Weight' : 'Standard deviations above the threshold', reaches)];
  }
  const reaches = signatures.flatMap(({ name, modelCoherence, test }) =>
    test ? [{ name, from: modelCoherence, to: test.coherence }] : [],
  );
  const titles = {
    name: 'coherence',
    title: 'Do the genes still move together?',
    caption: "Hollow: in the model's cohort. Filled: in the new one. Unrelated genes would lie near 0.",
    table: () => signatureTable(result),
  };
  return reaches.length > 0 ? [reachFigure(titles, 'Mean correlation between genes', reaches)] : [];
}

function coherenceSentence({ signatures }: AppliedModel): string | undefined {
  const tested = signatures.flatMap(({ name, modelCoherence, test }) =>
    test ? [{ name, modelCoherence, ...test }] : [],
  );
  if (tested.length === 0) return undefined;
  const lost = tested.filter(({ holds }) => !holds);
  const worst = greatest(lost, ({ modelCoherence, coherence }) => modelCoherence - coherence);
  const fall = worst
    ? `; in ${worst.name}, coherence falls from ${worst.modelCoherence.toFixed(2)} to ${worst.coherence.toFixed(2)}`
    : '';
  const untested = signatures.length - tested.length;
  const rest = untested > 0 ? ` Too few genes were found to test ${counted(untested, 'other group')}.` : '';
  return `The genes stay coherent in ${tested.length - lost.length} of ${counted(tested.length, 'group')}${fall}.${rest}`;
}

function callSentence({ samples, groups, signatures }: AppliedModel): string | undefined {
  if (groups.length === 0 && signatures.length > 0)
    return "No sample was called: the cohort lacks one of the model's main splits.";
  if (samples.length > 1) {
    const uncalled = signatures.filter(({ test, members }) => test?.holds && members === null).map(({ name }) => name);
    return uncalled.length > 0
      ? `The cohort's mix is too far from the model's to call ${listed(uncalled)}.`
      : undefined;
  }
  const holding = groups.filter((group) => group.samples.length > 0).map(({ name }) => name);
  const unscored = signatures.filter(({ margins }) => margins[0] === null).map(({ name }) => name);
  const rest = unscored.length > 0 ? `; too few genes were found to score ${listed(unscored)}` : '';
  return `${samples[0]} falls in ${listed(holding) || 'none of the groups scored'}${rest}. This is for research use only.`;
}

function associationSentence({ associations }: AppliedModel): string | undefined {
  const tested = associations.filter(({ observed }) => observed);
  if (tested.length === 0) return undefined;
  const replicated = tested.filter(({ verdict }) => verdict === 'replicated').length;
  return `Of the model's ${counted(associations.length, 'association')}, ${number(tested.length)} could be tested and ${counted(replicated, 'replicates', 'replicate')}.`;
}

export const presenter: Presenter<'apply'> = {
  title: 'Replication',
  summary: ({ result }) =>
    [
      `The new data hold ${number(result.genesFound)} of the model's ${counted(result.genesInModel, 'gene')}.`,
      coherenceSentence(result),
      callSentence(result),
      associationSentence(result),
    ]
      .filter(Boolean)
      .join(' '),
  methods: ({ result }) =>
    `A model frozen on ${counted(result.modelSamples, 'sample')} was applied without refitting, with genes centred on ${result.centring === 'model' ? "the model's" : 'the new'} cohort. ${result.decomposition ? '' : "The coherence of each signature's genes was said to hold if it beat 199 random gene sets at p ≤ 0.05, and kept at least 30% of its value in the model's cohort and half the share kept by the best strong signature. "}An association was said to replicate if it went the same way at p < 0.05.`,
  citations: () => [],
  tables: ({ result }) =>
    [signatureTable(result), replicationTable(result), sampleTable(result)].filter(({ rows }) => rows.length > 0),
  figures: ({ result }) => figureOf(result),
};
