const most = 15;

export default {
  title: 'Cheng-Church with defaults on 2,000 and then 20,000 genes, of 1,100 samples',
  repeats: 1,
  files: (make) => ({
    few: make.cohort({ genes: 2000, samples: 1100 }),
    many: make.cohort({ genes: 20_000, samples: 1100 }),
  }),
  async prepare({ engine, read }) {
    const cohorts = [await read('few'), await read('many')];
    // Compiling would flatter the ratio, by slowing the smaller run.
    await engine.run('biclusters', { cohort: cohorts[0] }, { method: 'cc' });
    return { cohorts };
  },
  async run({ engine, cohorts }) {
    const times = [];
    for (const cohort of cohorts) {
      const start = performance.now();
      await engine.run('biclusters', { cohort }, { method: 'cc' });
      times.push(performance.now() - start);
    }
    return { growth: times[1] / times[0] };
  },
  answer: ({ growth }) => growth,
  remark(_, runs) {
    const growth = Math.max(...Object.values(runs).map(({ answer }) => answer));
    return `at most ${growth.toFixed(1)} times the time on any host (${most}: ${growth <= most ? 'met' : '**missed**'})`;
  },
};
