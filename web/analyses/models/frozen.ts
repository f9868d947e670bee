// How a frozen model is told and shown.
import type { FrozenModel } from '../../engine/generated/commands.ts';
import { groupColumn, pColumn } from '../../plot/statistics-words.ts';
import type { Table } from '../../plot/table.ts';
import { counted, listed } from '../../plot/words.ts';
import type { Presenter } from '../kit/presenter.ts';
import { coherenceHelp, effectWords, featureOf } from './effects.ts';

const signatureTable = ({ signatures }: FrozenModel): Table => ({
  name: 'signatures',
  title: 'Signatures in the model',
  columns: [
    groupColumn,
    { label: 'Share of samples', format: 'percent' },
    { label: 'Fidelity', help: 'The adjusted Rand index between the group and what its signature calls here.' },
    { label: 'Held out', help: 'The same when each sample is called by a signature made without it.' },
    { label: 'Coherence', help: coherenceHelp },
    'Genes',
  ],
  rows: signatures.map(({ name, share, fidelity, heldOutFidelity, coherence, genes }) => [
    name,
    share,
    fidelity,
    heldOutFidelity,
    coherence,
    genes.map((gene) => gene.name),
  ]),
});

const associationTable = ({ associations }: FrozenModel): Table => ({
  name: 'recorded-associations',
  title: 'Associations to be tested in another cohort',
  columns: [groupColumn, 'Feature', 'Against the rest', pColumn],
  rows: associations.map((each) => [each.group, featureOf(each), effectWords(each), each.p]),
});

export const frozenPresenter: Presenter<'freeze' | 'freezeDecomposition'> = {
  title: 'Frozen model',
  summary({ result: { model } }) {
    const { decomposition, signatures, associations, sampleCount } = model;
    const held = decomposition
      ? counted(decomposition.components.length, 'component')
      : counted(signatures.length, 'gene signature');
    const rough = signatures
      .filter(({ heldOutFidelity }) => (heldOutFidelity ?? 1) < 0.7)
      .map(({ name }) => `“${name}”`);
    const caution = rough.length > 0 ? ` It draws ${listed(rough)} only roughly.` : '';
    return `The model holds ${held} and ${counted(associations.length, 'clinical association')}, learnt from ${counted(sampleCount, 'sample')}.${caution} It holds no sample's name or values.`;
  },
  methods: ({ result: { model } }) =>
    model.decomposition
      ? "The components, the penalty and each gene's centre and spread were frozen as a model."
      : 'Each group was frozen as a signature of up to 100 standardised genes, weighted by their correlation with membership or, where that did better in five-fold cross-validation, by ridge regression. Its threshold maximised the Jaccard index with the group.',
  citations: () => [],
  tables: ({ result: { model } }) =>
    [signatureTable(model), associationTable(model)].filter(({ rows }) => rows.length > 0),
  figures: () => [],
};
