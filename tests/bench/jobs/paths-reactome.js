import { pathsJob } from '../lasso-paths.js';

export default pathsJob({
  title: (real) => `Exact paths, 400 samples on ${real ? '717' : 'the built-in'} Reactome sets`,
  real: 'genesets/c2.cp.reactome.v7.0.symbols.gmt',
  shipped: 'reactome.gmt.gz',
  target: 40,
});
