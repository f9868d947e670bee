// Each analysis at a usual size, and with ten times as much along each axis that it has.
const usual = { genes: 3000, samples: 200, groups: 10, levels: 3, sets: 50 };
const axes = Object.keys(usual);

const outcome = { time: 'time', event: 'status' };
const onCohort = ['genes', 'samples'];
/** The axes that each command has, the inputs that it takes, and its options. */
const analyses = {
  quality: [onCohort, ['cohort']],
  pca: [onCohort, ['cohort']],
  findings: [onCohort, ['cohort']],
  partitions: [onCohort, ['cohort']],
  biclusters: [onCohort, ['cohort']],
  contexts: [onCohort, ['cohort']],
  heatmap: [onCohort, ['cohort']],
  decompose: [
    [...onCohort, 'sets'],
    ['cohort', 'geneSets'],
  ],
  enrich: [
    [...onCohort, 'groups', 'sets'],
    ['cohort', 'geneSets', 'groups'],
  ],
  freeze: [
    [...onCohort, 'groups'],
    ['cohort', 'groups'],
  ],
  markers: [onCohort, ['cohort'], {}, 1],
  screen: [onCohort, ['cohort', 'clinical'], outcome],
  risk: [onCohort, ['cohort', 'clinical'], outcome],
  associate: [
    ['samples', 'groups', 'levels'],
    ['clinical', 'groups'],
  ],
  baseline: [['samples', 'levels'], ['clinical'], { by: 'site' }],
  survival: [['samples', 'groups'], ['clinical', 'groups'], outcome],
  cox: [['samples', 'levels'], ['clinical'], { ...outcome, covariates: ['site', 'age'] }],
};

async function inputsOf(engine, size) {
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const some = (names, count) => [...new Set(Array.from({ length: count }, () => names[below(names.length)]))];
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const read = (name, rows) => engine.read(new File([rows.map((row) => row.join('\t')).join('\n')], name));

  const simulation = await engine.run('simulate', {}, { genes: size.genes, samples: size.samples });
  const { cohort, truth } = simulation;
  const { genes, samples } = await engine.run('inspect', { cohort });
  const patients = samples.map((name) => [
    name,
    1 + below(3000),
    below(2),
    `site ${below(size.levels)}`,
    30 + below(50),
  ]);
  const { table: clinical } = await read('clinical.tsv', [['sample', 'time', 'status', 'site', 'age'], ...patients]);
  const { geneSets } = await read(
    'sets.gmt',
    many(size.sets, (index) => [`set ${index}`, 'random', ...some(genes, 100)]),
  );
  const planted = [...truth.subtypes, ...truth.contexts];
  const groups = many(size.groups, (index) => ({
    name: `group ${index}`,
    samples: some(planted[index % planted.length].samples, size.samples / 4),
    genes: some(genes, 100),
  }));
  return { simulation, cohort, clinical, geneSets, groups };
}

export default {
  title: `Growth from ${axes.map((axis) => `${usual[axis].toLocaleString('en')} ${axis}`).join(', ')}`,
  repeats: 1,
  threadedOnly: true,
  async run({ engine }) {
    const seconds = {};
    // The usual size comes twice, so that compiling is not counted as its time.
    for (const axis of ['usual', ...axes, 'usual']) {
      const all = await inputsOf(engine, axis === 'usual' ? usual : { ...usual, [axis]: 10 * usual[axis] });
      for (const [command, [own, names, options, groupCount]] of Object.entries(analyses)) {
        if (axis !== 'usual' && !own.includes(axis)) continue;
        const inputs = Object.fromEntries(names.map((name) => [name, all[name]]));
        if (groupCount) inputs.groups = all.groups.slice(0, groupCount);
        const start = performance.now();
        await engine.release(await engine.run(command, inputs, options));
        seconds[command] = { ...seconds[command], [axis]: (performance.now() - start) / 1000 };
      }
      await engine.release(all);
    }
    return seconds;
  },
  answer: (seconds) => seconds,
  table: (seconds) => [
    ['Command', 'Usual', ...axes.map((axis) => `10x ${axis}`)],
    Object.entries(seconds).map(([command, times]) => [command, ...['usual', ...axes].map((axis) => times[axis])]),
  ],
};
