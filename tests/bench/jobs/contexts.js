import scan, { options } from './context-scan.js';

export default {
  ...scan,
  title: 'Whole context analysis, 5,023 x 1,614, three states',
  run: ({ engine, cohort }) => engine.run('contexts', { cohort }, options),
  answer: ({ counts }) => counts.motifs,
  agrees: (ours, [motifs]) => ours === motifs,
  peers: [{ ...scan.peers[0], target: 12 }],
};
