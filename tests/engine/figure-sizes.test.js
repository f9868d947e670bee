// Every presenter's figures at journals' sizes. With $EXPRISM_GALLERY set to a folder, they are saved there to look at.
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { presenceFigure } from '../../web/analyses/decompose/presence.ts';
import { methods } from '../../web/analyses/definitions.ts';
import { groupSetsFigure } from '../../web/analyses/enrich/figures.ts';
import { runningScoreFigure } from '../../web/analyses/enrich/running-score.ts';
import { present } from '../../web/analyses/kit/presenter.ts';
import { inclusionFigure } from '../../web/analyses/models/stability.ts';
import { scoreFigure } from '../../web/analyses/overview/score-figure.ts';
import { subtypeBars } from '../../web/analyses/patient/figures.ts';
import { exampleFile } from '../../web/engine/examples.ts';
import { kebab } from '../../web/engine/names.ts';
import { Pipeline } from '../../web/engine/pipeline.ts';
import { drawFitted, sizeOf } from '../../web/plot/drawing.ts';
import { planFor } from '../../web/study/run.ts';
import { useEngine } from './support/engine.js';
import { faultsOf, wordsIn } from './support/figure-faults.js';
import { frameOf, writeGallery } from './support/gallery.js';

// Compressing heatmaps' cells takes much of the time, and only the gallery shows them.
vi.mock('fast-png', (real) => (process.env.EXPRISM_GALLERY ? real() : { encode: () => new Uint8Array() }));

const sizes = [[85], [114], [180], [85, 70], [180, 120]];
/** Wide enough for any figure to show all that it has. */
const roomyWidth = 400;

const longNames = {
  Basal: 'HALLMARK_EPITHELIAL_MESENCHYMAL_TRANSITION',
  Her2: 'HALLMARK_KRAS_SIGNALING_UP',
  LumA: 'HALLMARK_KRAS_SIGNALING_DN',
  LumB: 'HALLMARK_ESTROGEN_RESPONSE_EARLY',
  Normal: 'HALLMARK_ESTROGEN_RESPONSE_LATE',
  size_mm: 'Largest diameter of the tumour (mm)',
};
const bySubtype = { groups: { by: 'subtype' } };
const ofHallmarks = { source: 'msigdb-hallmark' };

/** By id. The id is the command, unless one is given. */
const analyses = Object.entries({
  affinityPropagation: {},
  agreement: {},
  apply: { inputs: { model: { from: 'freeze.file' } } },
  associate: bySubtype,
  baseline: bySubtype,
  biclusterStability: { options: { method: 'isa', seeds: 10, resamples: 5 } },
  biclusters: { options: { method: 'isa', seeds: 10, count: 6 } },
  buildReference: { options: { by: 'subtype', markers: 10 } },
  compareBiclusters: { options: { by: 'subtype', methods: ['isa', 'las', 'cc'] } },
  compareVariants: { source: 'perturbations' },
  contextStability: { options: { resamples: 5 } },
  contextSummary: { groups: { analysis: 'contexts' } },
  contexts: {},
  cox: { ...bySubtype, options: { covariates: ['age', 'grade', longNames.size_mm] } },
  decompose: ofHallmarks,
  fractions: { command: 'decompose', source: 'components' },
  enrich: { ...ofHallmarks, groups: { analysis: 'biclusters' } },
  enrichRanked: { command: 'enrich', ...ofHallmarks, ...bySubtype, options: { method: 'camera' } },
  entryOrder: { source: 'components', options: { by: 'ER' } },
  entryFlowNamed: { command: 'entryOrder', source: 'perturbations' },
  entryFlow: { command: 'entryOrder', ...ofHallmarks },
  filter: { options: { where: ['ER = pos'] } },
  findings: {},
  freeze: { groups: { analysis: 'biclusters' } },
  freezeDecomposition: { source: 'perturbations' },
  geneByGroup: { ...bySubtype, options: { gene: 'ESR1' } },
  heatmap: { ...bySubtype, options: { top: 30, tracks: ['ER', 'grade', longNames.size_mm] } },
  markers: bySubtype,
  regions: { command: 'methylation', ...bySubtype },
  nameGroups: { groups: { analysis: 'contexts' } },
  nearestTemplate: { options: { draws: 100 } },
  partitions: {},
  partitionStability: { options: { resamples: 5 } },
  pca: {},
  quality: {},
  relate: { options: { x: 'subtype', y: longNames.size_mm } },
  relateLevels: { command: 'relate', options: { x: 'subtype', y: 'grade' } },
  relateNumbers: { command: 'relate', options: { x: 'age', y: longNames.size_mm } },
  response: { options: { response: 'node', responseValues: ['pos'], by: 'age' } },
  risk: { options: { only: ['ESR1', 'MKI67', 'ERBB2', 'CD3D', 'AGR2'], folds: 3 } },
  screen: { options: { fitted: 100 } },
  subtypes: {},
  survival: bySubtype,
  survivalPanels: { command: 'survival', groups: { analysis: 'contexts' } },
  validateRisk: { follows: 'risk' },
  weightStability: { ...ofHallmarks, options: { resamples: 10 } },
}).map(([id, analysis]) => ({ id, command: id, ...analysis }));

/** Figures that only a page draws, from the result of one of those analyses. */
const ofPages = {
  associate: (result) => [presenceFigure(result)],
  contextStability: (result) => [inclusionFigure(result, result.findings[0])],
  enrichRanked({ groups: [first], fdr }) {
    const group = { ...first, label: first.name };
    return [groupSetsFigure(group, fdr), runningScoreFigure(group, group.sets[0])];
  },
  findings: ({ findings, samples }) => [scoreFigure(findings[0], samples)],
  subtypes: (result) => [subtypeBars(result, 0)],
};

const engine = await useEngine({ threads: 1 });
const contents = new Map();
const pipeline = new Pipeline(engine, (name) => contents.get(name));
const gallery = new Map();
/** Genes and samples are named as far as there is room, and counted where there is not. */
let isOptional;

beforeAll(async () => {
  const files = [];
  const simulated = await engine.run('simulateFiles', {}, { samples: 80, genes: 600 });
  const sets = simulated.truth.subtypes.map(({ name, genes }) => [name, 'markers', ...genes].join('\t'));
  const markers = { file: new File([sets.join('\n')], 'markers.gmt'), role: 'geneSets' };
  for (const { file, role } of [...simulated.files.map((each) => exampleFile(each)), markers]) {
    const renamed = (await file.text()).replace(
      /\b(Basal|Her2|LumA|LumB|Normal|size_mm)\b/g,
      (name) => longNames[name],
    );
    contents.set(file.name, new File([renamed], file.name));
    files.push({ file: file.name, role });
  }
  // Cell types' profiles are positive, where centroids are centred.
  const profiles = (await contents.get('centroids.tsv').text()).replace(
    /(?<=\t)-?[\d.]+/g,
    (value) => 2 ** (8 + Number(value)),
  );
  contents.set('profiles.tsv', new File([profiles], 'profiles.tsv'));
  files.push({ file: 'profiles.tsv', role: 'components' });
  await planFor(pipeline, { files, analyses }, methods);
  const { genes, samples } = await engine.run('slice', { cohort: (await pipeline.result('prepared')).cohort });
  const names = new Set([...genes, ...samples]);
  isOptional = (label) => names.has(label) || /^[\d,]+ (gene|sample)s$/.test(label);
});

afterAll(() => process.env.EXPRISM_GALLERY && writeGallery(process.env.EXPRISM_GALLERY, gallery));

test('every presenter is run', () => {
  const presenters = Object.keys(import.meta.glob('../../web/analyses/*/presenters/*.ts'));
  const run = new Set(analyses.map(({ command }) => kebab(command)));
  expect([...run].sort()).toEqual(presenters.map((path) => path.match(/([\w-]+)\.ts$/)[1]).sort());
});

test.each(analyses)('the figures of $id are whole and legible at every size', async ({ id }) => {
  const faults = [];
  const presented = await (await present(pipeline, id)).figures();
  for (const figure of [...presented, ...(ofPages[id]?.(await pipeline.result(id)) ?? [])]) {
    const wanted = wordsIn(figure.draw(frameOf(roomyWidth))).filter(
      (label) => !label.includes('…') && !isOptional(label),
    );
    const drawings = new Map();
    gallery.set(`${id} ${figure.name}`, drawings);
    for (const size of sizes) {
      const frame = frameOf(...size);
      let draws = 0;
      const svg = drawFitted({ draw: (given) => ++draws && figure.draw(given) }, frame);
      const found = faultsOf(svg, wanted);
      if (sizeOf(svg).width > frame.width + 0.5) found.push('it is too wide');
      if (draws > 20) found.push('it outgrows any height that it is given');
      if (found.length > 0) faults.push(`${figure.name} at ${size.join(' x ')}: ${found.slice(0, 4).join('; ')}`);
      drawings.set(`${size.join(' x ')} mm`, svg);
    }
  }
  expect(faults.length, faults.join('\n')).toBe(0);
});
