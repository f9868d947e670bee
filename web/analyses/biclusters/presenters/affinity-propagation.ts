import { counted, number } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { references } from '../methods.ts';

export const presenter: Presenter<'affinityPropagation'> = {
  title: 'Affinity propagation',
  summary: ({ result: { clusters, converged, rounds } }) =>
    `Affinity propagation ${converged ? 'converged after' : 'did not converge in'} ${counted(rounds, 'round')}, with ${counted(clusters.length, 'cluster')}. The largest holds ${counted(clusters[0]?.samples.length ?? 0, 'sample')}.`,
  methods: ({ result, options }) =>
    `Samples were clustered by affinity propagation (Frey and Dueck 2007) on negative squared Euclidean distances, with damping ${options.damping} and a preference of ${number(result.preference)}${options.clusters ? `, found by bisection towards ${options.clusters} clusters` : ''}.`,
  citations: () => [references.affinity],
  tables: ({ result }) => [
    {
      name: 'affinity-clusters',
      title: 'Clusters',
      columns: [
        { label: 'Cluster', format: 'group' },
        { label: 'Exemplar', help: 'Its most typical sample.' },
        'Samples',
        'Sample names',
      ],
      rows: result.clusters.map(({ name, exemplar, samples }) => [name, exemplar, samples.length, samples]),
    },
  ],
  figures: () => [],
};
