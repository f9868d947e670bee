import { jaccard } from '../agreement.js';
import grid from './isa-grid.js';

const settings = { delta: 0.1, count: 10 };
const options = { method: 'cc', normalise: 'none', filter: 'none', ...settings };

export default {
  ...grid,
  title: 'Cheng-Church, 10 biclusters, 1,484 x 343',
  run: ({ engine, cohort }) => engine.run('biclusters', { cohort }, options),
  answer: ({ biclusters }) => biclusters.map(({ genes, samples }) => [...genes, ...samples]),
  agrees: (ours, theirs) => ours.length === theirs.length && ours.every((one, k) => jaccard(one, theirs[k]) === 1),
  peers: [{ name: 'biclust', script: 'cheng_church.R', settings, target: 20, slow: true }],
};
