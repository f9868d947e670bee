import { samePartition } from '../agreement.js';

const nodes = 20_000;

/** Communities of 20 to 120 nodes. Each node makes eight links within its own, and two anywhere. */
function* edges() {
  let state = 1;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  for (let first = 0, size = 0; first < nodes; first += size) {
    size = Math.min(20 + below(101), nodes - first);
    for (let node = first; node < first + size; node++) {
      for (let link = 0; link < 10; link++) {
        yield `${node}\t${link < 8 ? first + below(size) : below(nodes)}\t${1 + below(1000) / 1000}\n`;
      }
    }
  }
}

export default {
  title: 'Markov clustering, 20,000 nodes',
  files: (make) => ({ edges: make.text('communities-20000.abc', edges) }),
  async prepare({ files }) {
    const rows = (await files.edges.text())
      .trimEnd()
      .split('\n')
      .map((line) => line.split('\t'));
    const [from, to, weights] = [0, 1, 2].map((column) => rows.map((row) => Number(row[column])));
    return { graph: { nodes, from, to, weights } };
  },
  run: ({ engine, graph }) => engine.run('markovClusters', graph),
  answer({ clusters }) {
    const labels = Array(nodes);
    for (const [label, members] of clusters.entries()) for (const node of members) labels[node] = label;
    return labels;
  },
  agrees: samePartition,
  peers: [{ name: 'mcl', script: 'markov.py', needs: 'mcl', target: 5 }],
};
