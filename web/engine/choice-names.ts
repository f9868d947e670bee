// What menus call the values of the commands' options. Recipes, the API and the command line use the values themselves.
import type { Commands } from './generated/commands.ts';
import type { OptionSpec } from './specs.ts';

type Literals<Value> = string extends Value ? never : Extract<Value, string>;

/** Each option that has choices, with its values. */
type Choice = {
  [Command in keyof Commands]: {
    [Option in keyof Commands[Command]['options']]-?: [Option, Literals<Commands[Command]['options'][Option]>];
  }[keyof Commands[Command]['options']];
}[keyof Commands];

/** By option, whichever commands have it. A value without a name does not compile, but for a benchmark's. */
type ChoiceNames = {
  [Each in Choice as [Each[1]] extends [never] ? never : Each[0]]: Record<Each[1], string>;
};

const order = { clustered: 'Clustered', gradient: 'Along the main trend', given: 'As given' };
const strays = {
  'set-aside': 'Set the doubtful ones aside',
  keep: 'Keep the doubtful ones',
  'keep-all': 'Keep all of them',
};

export const choiceNames = {
  among: { genes: 'Genes', variables: 'Activities and scores' },
  analysis: { biclusters: 'Biclusters', contexts: 'Contexts', partitions: 'Subtypes found in the data' },
  as: { matrix: 'A matrix of numbers', table: 'A table', 'gene-sets': 'Gene sets' },
  atUnit: { days: 'Days', weeks: 'Weeks', months: 'Months', years: 'Years' },
  batchCorrection: { auto: 'Automatic', none: 'None', centre: 'Centre each batch', combat: 'ComBat' },
  centreGenes: { none: 'No', mean: 'On the mean', median: 'On the median', 'z-score': 'As z-scores' },
  centring: {
    auto: 'Automatic',
    median: "The cohort's median",
    mean: "The cohort's mean",
    none: 'None',
    'er-balanced': 'Balanced for ER',
    model: "The model's cohort",
    cohort: 'The new cohort',
  },
  classOrder: { number: 'Label 0 is the first class', appearance: 'The first label is the first class' },
  correction: { 'benjamini-hochberg': 'Benjamini and Hochberg', storey: 'Storey' },
  counts: { tmm: 'TMM', cpm: 'Counts per million (CPM)' },
  cut: { median: 'At the median', tertiles: 'At the tertiles', quartiles: 'At the quartiles', best: 'At the best cut' },
  dateOrder: { 'day-first': 'Day first', 'month-first': 'Month first' },
  decimalMark: { point: 'Point', comma: 'Comma' },
  direction: { up: 'High', down: 'Low', both: 'High or low' },
  distance: { correlation: 'Correlation', euclidean: 'Euclidean' },
  filter: { significance: 'Significance', robustness: 'Robustness', none: 'None' },
  geneOrder: order,
  grouping: {
    label: 'By the label that beats chance',
    weights: 'By the weights, as suits them',
    pattern: 'By which weights are non-zero',
    single: 'By a single non-zero weight',
    largest: 'By the largest weight',
    component: 'One for each non-zero weight',
  },
  linkage: { average: 'Average', complete: 'Complete' },
  match: { all: 'All conditions', any: 'Any condition' },
  method: {
    consensus: 'Consensus',
    'ap-isa': 'AP-ISA',
    isa: 'Iterative signatures (ISA)',
    las: 'Large average submatrices (LAS)',
    cc: 'Cheng-Church',
    ssvd: 'Sparse SVD (SSVD)',
    'sparse-bc': 'Sparse biclustering',
    genes: "Each group's own genes",
    markers: "Each group's markers",
    camera: 'All genes, ranked (camera)',
  },
  normalise: {
    none: 'None',
    centre: 'Centre on the median',
    'z-score': 'Z-scores',
    linear: 'Undo the logarithms',
    median: "On the cohort's medians",
    panel: 'By the panel of perturbations',
    'within-sample': 'Within each sample',
  },
  normals: { 'set-aside': 'Set them aside', keep: 'Keep them' },
  orientation: {
    'genes-in-rows': 'Genes in rows',
    'samples-in-rows': 'Samples in rows',
    long: 'One value in each row',
  },
  penaltyRule: { paper: "The paper's: 15% of the genes", bic: "Each sample's best BIC" },
  probes: { 'highest-variance': 'The most variable', 'correlated-median': 'The median of those that agree' },
  reference: { median: 'The median', mean: 'The mean', zero: 'Zero' },
  rules: { biclust: "As in R's biclust", original: 'As in the original paper' },
  sampleDirection: { up: 'High', down: 'Low', both: 'Both extremes' },
  sampleOrder: order,
  scale: {
    counts: 'Read counts',
    linear: 'Linear values',
    log: 'Log2 values',
    'z-score': 'Z-scores',
    log10: 'Log10 values',
    ln: 'Natural logarithms',
  },
  scaling: { 'z-score': 'Z-scores', centred: 'Centred', none: 'None' },
  seedSide: { genes: 'Genes', samples: 'Samples' },
  separator: { tab: 'Tab', comma: 'Comma', semicolon: 'Semicolon', bar: 'Vertical bar', space: 'Space' },
  settings: { defaults: "Each method's defaults", paper: "The AP-ISA paper's" },
  strayGenes: strays,
  straySamples: strays,
  test: { auto: 'Automatic', 'chi-squared': 'Always from chi-squared' },
  ties: { efron: 'Efron', breslow: 'Breslow' },
  units: { shared: "The cohort's", different: 'Other units' },
  variant: {
    L: 'Lasso, none negative (L)',
    signed: 'Lasso, either sign',
    U: 'Unconstrained (U)',
    P: 'None negative (P)',
    S: 'None negative, summing to 1 (S)',
  },
} satisfies Omit<ChoiceNames, 'without'>;

/** An option's values, each with its name. */
export function namedChoices({ name, choices = [] }: OptionSpec): [value: string, name: string][] {
  const names: Record<string, Record<string, string>> = choiceNames;
  return choices.map((value) => [value, names[name]?.[value] ?? value]);
}
