// Turns the user's files into the first steps of a pipeline. The page, the elements and the command line all use it.
import { type BuiltInName, builtIns } from './builtins.ts';
import type { CommandName, Control, OptionsOf } from './engine.ts';
import { ExprismError } from './errors.ts';
import type { Content, FileContents, FileRole } from './generated/commands.ts';
import { from, type Pipeline, type Reference, type Step } from './pipeline.ts';

export type DataFile = ({ file: string; sha256?: string } | { shipped: string }) & {
  /** Guessed if left out. */
  role?: FileRole | undefined;
  options?: OptionsOf<'read'> | undefined;
};

/** A file with its role settled, and the step that reads it. */
export type ReadFile = DataFile & { role: FileRole; read: Step };

export interface LoadSettings {
  /** Uses numbers and gene names as they stand. */
  asIs?: boolean | undefined;
  preparation?: OptionsOf<'prepare'> | undefined;
  /** The samples to keep, in place of those of a sample list. */
  samples?: string[] | undefined;
}

export const roles: Record<FileRole, { label: string; kind: Content; many?: true }> = {
  expression: { label: 'Expression', kind: 'matrix', many: true },
  clinical: { label: 'Clinical data', kind: 'table', many: true },
  geneSets: { label: 'Gene sets', kind: 'gene-sets', many: true },
  components: { label: 'Components', kind: 'matrix' },
  perturbations: { label: 'Perturbation experiment', kind: 'matrix' },
  classes: { label: 'Classes of the perturbations', kind: 'table', many: true },
  centroids: { label: 'Subtype centroids', kind: 'matrix' },
  centres: { label: 'Reference centres for subtypes', kind: 'matrix' },
  training: { label: 'Cohort to train subtypes on', kind: 'matrix' },
  labels: { label: 'Labels of the training cohort', kind: 'table' },
  methylation: { label: 'Methylation beta values', kind: 'matrix' },
  manifest: { label: 'Methylation manifest', kind: 'table' },
  probeMap: { label: 'Probe map', kind: 'table' },
  geneList: { label: 'Genes to keep', kind: 'gene-sets', many: true },
  sampleList: { label: 'Samples to keep', kind: 'table' },
};

export const isBuiltIn = (name: string): name is BuiltInName => Object.hasOwn(builtIns, name);

export const isRole = (name: string): name is FileRole => Object.hasOwn(roles, name);

/** The role that labels the samples of another. */
export const companions: Partial<Record<FileRole, FileRole>> = { perturbations: 'classes', training: 'labels' };

const fields = { matrix: 'cohort', table: 'table', 'gene-sets': 'geneSets' };

/** The field of what `read` returns that holds a file of this role. */
export const fieldOf = (role: FileRole) => fields[roles[role].kind];

/** The options of `read` that follow from a file's role, and that the user is not offered. */
export const optionsOfLoading = ['as', 'asWritten', 'glance'];

/** The matrices whose numbers are used as they stand. */
const unprepared: (FileRole | undefined)[] = ['components', 'centroids', 'centres', 'methylation'];

const asSampleList = { as: 'table', headerRow: 0, separator: 'tab' };

export const sampleListText = (samples: string[]) => `${samples.join('\n')}\n`;

/** What to give a command as its input for the files of a role. */
export function inputFor(role: FileRole): Reference {
  if (role === 'expression') return from('prepared', 'cohort');
  return from(role, role === 'classes' || role === 'labels' ? 'clinical' : fieldOf(role));
}

export const nameOf = (file: DataFile) => ('file' in file ? file.file : file.shipped);

/** The step that reads a file: as its role needs, unless that is what it has been read as already. */
export function readStep(pipeline: Pipeline, { role, options, ...source }: DataFile, asIs = false): Step {
  // A reference cannot name a step that has a full stop in its id.
  const id = `read:${nameOf(source).replaceAll('%', '%25').replaceAll('.', '%2E')}`;
  const guessing = { id, ...source, options: { ...options, ...(asIs && { asWritten: true }) } };
  if (!role) return guessing;
  if (role === 'sampleList') {
    return { id: `${id}:names`, ...source, options: { ...asSampleList, ...options } };
  }
  const { kind } = roles[role];
  const isCurrent = JSON.stringify(pipeline.step(id)) === JSON.stringify(guessing);
  const guess = isCurrent ? pipeline.peek<FileContents>(id) : undefined;
  if (guess?.kind === kind && unprepared.includes(guess.role) === unprepared.includes(role)) return guessing;
  const asWritten = unprepared.includes(role) && { asWritten: true };
  return { id: `${id}:${kind}`, ...source, options: { ...guessing.options, ...asWritten, as: kind } };
}

export const isLoadStep = (id: string) =>
  id.startsWith('read:') ||
  id.startsWith('part:') ||
  isRole(id) ||
  ['directory', 'merged', 'joined', 'prepared'].includes(id);

function inlineSampleList(samples: string[]): ReadFile {
  const inputs = { name: 'The selection', text: sampleListText(samples) };
  return {
    file: inputs.name,
    role: 'sampleList',
    read: { id: 'part:selection', command: 'read', inputs, options: asSampleList },
  };
}

/** The steps that read, join and prepare files. With an expression matrix, `prepared` has `cohort` and `clinical`. */
export function loadSteps(given: ReadFile[], { asIs, preparation = {}, samples }: LoadSettings): Step[] {
  const files = samples ? [...given.filter(({ role }) => role !== 'sampleList'), inlineSampleList(samples)] : given;
  const having = (role: FileRole) => files.filter((file) => file.role === role);
  const contents = (role: FileRole) => having(role).map(({ read }) => from(read.id, fieldOf(role)));
  const ifAny = (role: FileRole) => (having(role).length > 0 ? { [role]: inputFor(role) } : {});
  const steps = [...new Set([...given, ...files])].map(({ read }) => read);
  const add = (id: string, command: CommandName, inputs: object, options = {}) => {
    steps.push({ id, command, inputs: { ...inputs }, options });
    return from(id, 'cohort');
  };

  for (const [role, { label, many }] of Object.entries(roles)) {
    const names = having(role as FileRole).map(nameOf);
    if (names.length > 1 && !many) throw new ExprismError(`${label}: give one file, not ${names.join(' and ')}.`);
  }
  const directory = asIs ? {} : { directory: from('directory', 'directory') };
  if (!asIs) steps.push({ id: 'directory', command: 'geneDirectory' });
  const { log, counts, smallestGroup, probes, probeCorrelation } = asIs ? { ...preparation, log: false } : preparation;
  const alone = { log, counts, smallestGroup, probes, probeCorrelation };
  /** The user's map comes before the one that a matrix of probes may bring with it. */
  const mapFor = (role: FileRole) => {
    const own = asIs ? undefined : having(role)[0];
    return { ...(own && { probeMap: from(own.read.id, 'probeMap') }), ...ifAny('probeMap') };
  };
  /** Brings a matrix to genes and to the log scale, and no further. */
  const toGenes = (role: FileRole, cohort: Reference, options = {}) =>
    add(role, 'prepare', { cohort, ...directory, ...mapFor(role) }, { ...alone, normals: 'keep', ...options });

  for (const role of ['geneSets', 'geneList'] as const) {
    if (having(role).length > 0) add(role, 'poolGeneSets', { collections: contents(role) });
  }
  for (const role of ['manifest', 'probeMap', 'sampleList'] as const) {
    if (having(role).length > 0) add(role, 'joinTables', { tables: contents(role) });
  }
  for (const cohort of contents('methylation')) add('methylation', 'join', { cohort });
  for (const role of ['components', 'centroids'] as const) {
    for (const cohort of contents(role)) toGenes(role, cohort, { log: false });
  }
  for (const cohort of contents('centres')) add('centres', 'join', { cohort });
  for (const [role, labels] of Object.entries(companions) as [FileRole, FileRole][]) {
    for (const cohort of contents(role)) {
      // Labels go by position, so they are joined before preparation drops any sample.
      const labelled = toGenes(role, add(`part:${role}`, 'join', { cohort, tables: contents(labels) }));
      add(labels, 'join', { cohort: labelled });
    }
  }

  const [first, ...further] = contents('expression');
  const tables = contents('clinical');
  if (!first) {
    if (tables.length > 0) add('clinical', 'joinTables', { tables });
    return steps;
  }
  const merging = further.length > 0;
  const labels = having('expression').map(nameOf);
  const ownProbeMaps = asIs ? [] : having('expression').map(({ read }) => from(read.id, 'probeMap'));
  const maps = { ownProbeMaps, ...ifAny('probeMap') };
  const cohort = merging
    ? add('merged', 'merge', { cohorts: [first, ...further], labels, ...directory, ...maps }, alone)
    : first;
  const keepOrientation = merging || Boolean(having('expression')[0]?.options?.orientation);
  const join = (id: string) =>
    add(
      id,
      'join',
      { cohort, tables, tableNames: having('clinical').map(nameOf) },
      { keepOrientation, tableCohorts: preparation.tableCohorts },
    );
  const inputs = { ...directory, ...ifAny('geneList'), ...ifAny('sampleList'), ...(!merging && mapFor('expression')) };
  if (asIs && Object.keys({ ...inputs, ...preparation }).length === 0) join('prepared');
  else add('prepared', 'prepare', { cohort: join('joined'), ...inputs }, { ...preparation, ...(asIs && { log }) });
  add('clinical', 'joinTables', { tables: [from('prepared', 'clinical')] });
  return steps;
}

/** Reads those of the files whose role must be guessed. */
export async function withRoles(
  pipeline: Pipeline,
  files: DataFile[],
  control?: Control,
  asIs = false,
): Promise<ReadFile[]> {
  const settled: ReadFile[] = [];
  for (const file of files) {
    const read = readStep(pipeline, file, asIs);
    pipeline.set(read);
    settled.push({ ...file, role: file.role ?? (await pipeline.result<FileContents>(read.id, control)).role, read });
  }
  if (!settled.some(({ role }) => role === 'perturbations')) {
    for (const file of settled) if (file.role === 'classes') file.role = 'clinical';
  }
  return settled;
}

/** Sets the steps that read, join and prepare the files, in place of those of an earlier call. */
export async function load(
  pipeline: Pipeline,
  files: DataFile[],
  settings: LoadSettings = {},
  control?: Control,
): Promise<ReadFile[]> {
  const settled = await withRoles(pipeline, files, control, settings.asIs);
  pipeline.replace(isLoadStep, loadSteps(settled, settings));
  return settled;
}

/** What reading, joining and preparing have assumed or dropped so far. A file's notes start with its name. */
export function loadNotes(pipeline: Pipeline): string[] {
  return pipeline.steps.flatMap(({ id }) => {
    const { name, notes = [] } = (isLoadStep(id) && pipeline.peek<Partial<FileContents>>(id)) || {};
    const subject = name ?? (id in roles ? roles[id as FileRole].label : undefined);
    return notes.map((note) => (subject ? `${subject}: ${note}` : note));
  });
}
