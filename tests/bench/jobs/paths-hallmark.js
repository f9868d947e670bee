import { pathsJob } from '../lasso-paths.js';

export default pathsJob({
  title: (real) => `Exact paths, 400 samples on ${real ? '49 Hallmark sets' : 'the built-in hallmarks'}`,
  real: 'genesets/h.all.v7.0.symbols.gmt',
  shipped: 'hallmarks.gmt.gz',
  target: 25,
});
