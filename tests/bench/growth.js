// What the jobs on growth share: each analysis at a usual size, and with ten times as much along each axis that it has.
const usual = { genes: 3000, samples: 200, groups: 10, levels: 3, sets: 50 };
const axes = Object.keys(usual);

const outcome = { time: 'time', event: 'status' };
export const onCohort = ['genes', 'samples'];
/** The axes that each command has, the inputs that it takes, and its options. */
export const analyses = {
  inspect: [onCohort, ['cohort']],
  quality: [onCohort, ['cohort']],
  pca: [onCohort, ['cohort']],
  findings: [onCohort, ['cohort']],
  partitions: [onCohort, ['cohort']],
  biclusters: [onCohort, ['cohort']],
  contexts: [onCohort, ['cohort']],
  contextStability: [onCohort, ['cohort']],
  affinityPropagation: [onCohort, ['cohort']],
  heatmap: [onCohort, ['cohort']],
  decompose: [
    [...onCohort, 'sets'],
    ['cohort', 'geneSets'],
  ],
  entryOrder: [
    [...onCohort, 'sets'],
    ['cohort', 'geneSets'],
  ],
  weightStability: [
    [...onCohort, 'sets'],
    ['cohort', 'geneSets'],
  ],
  nearestTemplate: [onCohort, ['cohort', 'geneSets']],
  enrich: [
    [...onCohort, 'groups', 'sets'],
    ['cohort', 'geneSets', 'groups'],
  ],
  freeze: [
    [...onCohort, 'groups'],
    ['cohort', 'groups'],
  ],
  markers: [onCohort, ['cohort', 'groups']],
  nameGroups: [
    [...onCohort, 'groups'],
    ['cohort', 'groups'],
  ],
  screen: [onCohort, ['cohort', 'clinical'], outcome],
  risk: [onCohort, ['cohort', 'clinical'], outcome],
  associate: [
    ['samples', 'groups', 'levels'],
    ['clinical', 'groups'],
  ],
  baseline: [['samples', 'levels'], ['clinical'], { by: 'site' }],
  relate: [['samples', 'levels'], ['clinical'], { x: 'age', y: 'site' }],
  response: [['samples', 'levels'], ['clinical'], { response: 'status', covariates: ['site', 'age'] }],
  survival: [['samples', 'groups'], ['clinical', 'groups'], outcome],
  cox: [['samples', 'levels'], ['clinical'], { ...outcome, covariates: ['site', 'age'] }],
};

const sizeAlong = (axis) => (axis === 'usual' ? usual : { ...usual, [axis]: 10 * usual[axis] });

async function filesOf(make, size) {
  let state;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const some = (names, count) => [...new Set(Array.from({ length: count }, () => names[below(names.length)]))];
  const many = (count, each) => Array.from({ length: count }, (_, index) => each(index));
  const lines = (rows) => rows.map((row) => `${row.join('\t')}\n`);
  const shape = { genes: size.genes, samples: size.samples };
  const file = (name, textOf) =>
    make.text(`growth-${Object.values(size).join('-')}-${name}`, async function* () {
      const simulated = await make.namesAndTruth(shape);
      state = 1;
      yield* textOf(simulated);
    });
  return {
    cohort: await make.cohort(shape),
    clinical: await file('clinical.tsv', ({ samples }) =>
      lines([
        ['sample', 'time', 'status', 'site', 'age'],
        ...samples.map((name) => [name, 1 + below(3000), below(2), `site ${below(size.levels)}`, 30 + below(50)]),
      ]),
    ),
    geneSets: await file('sets.gmt', ({ genes }) =>
      lines(many(size.sets, (index) => [`set ${index}`, 'random', ...some(genes, 100)])),
    ),
    groups: await file('groups.json', ({ genes, truth }) => {
      const planted = [...truth.subtypes, ...truth.contexts];
      const groups = many(size.groups, (index) => ({
        name: `group ${index}`,
        samples: some(planted[index % planted.length].samples, size.samples / 4),
        genes: some(genes, 100),
      }));
      return [JSON.stringify(groups)];
    }),
  };
}

const roles = ['cohort', 'clinical', 'geneSets', 'groups'];

/**
 * `cases` gives, by name, a list whose first item is the axes that the case has.
 * `atSize(files, context)` is untimed, and returns the function `(name, ...rest of the list)` that is timed.
 */
export const growthJob = ({ through, cases, atSize, ...job }) => ({
  title: `Growth through ${through}, from ${axes.map((axis) => `${usual[axis].toLocaleString('en')} ${axis}`).join(', ')}`,
  repeats: 1,
  threadedOnly: true,
  async files(make) {
    const paths = {};
    for (const axis of ['usual', ...axes]) {
      for (const [role, path] of Object.entries(await filesOf(make, sizeAlong(axis)))) paths[`${axis} ${role}`] = path;
    }
    return paths;
  },
  async run(context) {
    const seconds = {};
    // Where one engine serves throughout, the usual size comes twice, so that compiling is not counted as its time.
    for (const axis of [...(job.nodeOnly ? [] : ['usual']), ...axes, 'usual']) {
      const files = Object.fromEntries(roles.map((role) => [role, context.files[`${axis} ${role}`]]));
      const perform = await atSize(files, context);
      for (const [name, [own, ...rest]] of Object.entries(cases)) {
        if (axis !== 'usual' && !own.includes(axis)) continue;
        const start = performance.now();
        await perform(name, ...rest);
        seconds[name] = { ...seconds[name], [axis]: (performance.now() - start) / 1000 };
      }
    }
    return seconds;
  },
  answer: (seconds) => seconds,
  table: (seconds) => [
    ['', 'Usual', ...axes.map((axis) => `10x ${axis}`)],
    Object.keys(cases).map((name) => [name, ...['usual', ...axes].map((axis) => seconds[name][axis])]),
  ],
  ...job,
});
