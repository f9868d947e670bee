// Generated from core/api by scripts/generate-bindings.ts.

import type { Handle, Matrix } from '../values.ts';

export interface ExemplarCluster {
  name: string;
  samples: string[];
  genes: string[];
  down: string[];
  population: string[];
  universe: string[];
  exemplar: string | null;
}

export interface ExemplarClusters {
  clusters: ExemplarCluster[];
  preference: number;
  rounds: number;
  converged: boolean;
  notes: string[];
}

export interface AffinityRound {
  responsibilities: Matrix<Float32Array>;
  availabilities: Matrix<Float32Array>;
  favourites: number[];
  exemplars: number[];
}

export interface AffinitySteps {
  preference: number;
  rounds: AffinityRound[];
}

export interface Group {
  name: string;
  samples: string[];
  genes: string[];
  down: string[];
  population: string[];
  universe: string[];
}

export interface NamedGrouping {
  name: string;
  groups: Group[];
}

export interface GivenGroup {
  name: string;
  samples?: string[] | undefined;
  genes?: string[] | undefined;
  down?: string[] | undefined;
  population?: string[] | undefined;
  universe?: string[] | undefined;
}

export interface GivenNamedGrouping {
  name: string;
  groups?: GivenGroup[] | undefined;
}

export interface ComparedGroup {
  grouping: string;
  name: string;
  size: number;
}

export interface GroupMatch {
  first: number;
  second: number;
  shared: number;
  jaccard: number;
  adjustedRand: number;
  p: number;
  q: number;
}

export interface ConsensusGroup {
  groups: number[];
  samples: string[];
  jaccard: number;
}

export interface AgreementResult {
  groups: ComparedGroup[];
  matches: GroupMatch[];
  consensus: ConsensusGroup[];
  samples: number;
  notes: string[];
}

export interface CoherenceTest {
  coherence: number;
  p: number;
  retained: number;
  holds: boolean;
}

export interface AppliedSignature {
  name: string;
  genesInModel: number;
  genesFound: number;
  missingGenes: string[];
  margins: (number | null)[];
  members: number | null;
  modelShare: number;
  modelCoherence: number;
  test: CoherenceTest | null;
}

export type ActivityUnit = "cohort" | "chance";

export type OtherBasis = "absolute" | "relative" | "unknown";

export type VariableKind = "column" | "gene" | "signature" | "component" | "activity" | "fraction" | "score";

export interface VariableSet {
  kind: VariableKind;
  samples: string[];
  names: string[];
  values: number[][];
}

export interface HallmarkWeights {
  names: string[];
  weights: Matrix<Float64Array>;
}

export interface LassoPath {
  components: number[];
  mu: number[];
  weights: Matrix<Float64Array>;
}

export type Variant = "U" | "P" | "S" | "L" | "signed";

export type PenaltyKind = "lambda" | "mu" | "nonZero" | "bic";

export interface Penalty {
  kind: PenaltyKind;
  value: number;
}

export type Normalisation = "none" | "linear" | "median" | "z-score" | "panel" | "within-sample";

export type Grouping = "label" | "weights" | "pattern" | "single" | "largest" | "component";

export interface Decomposition {
  components: string[];
  samples: string[];
  activities: Matrix<Float64Array> | null;
  activityUnit: ActivityUnit | null;
  purity: number[] | null;
  fractions: Matrix<Float64Array> | null;
  other: number[] | null;
  otherBasis: OtherBasis | null;
  agreement: number[] | null;
  alike: string[][];
  margins: Matrix<Float32Array> | null;
  assigned: (string | null)[];
  variables: VariableSet[];
  genesListed: number[];
  genesFound: number[];
  weights: Matrix<Float64Array>;
  explained: number[];
  mu: number[];
  hallmarks: HallmarkWeights | null;
  groups: Group[];
  paths: LassoPath[];
  variant: Variant;
  penalty: Penalty | null;
  normalise: Normalisation;
  grouping: Grouping;
  genesUsed: number;
  genesOffered: number;
  converged: boolean;
  notes: string[];
}

export type AssociationKind = "category" | "measurement" | "survival";

export interface GroupEffect {
  group: string;
  kind: AssociationKind;
  feature: string;
  level: string;
  effect: number;
  neutral: number;
  p: number;
}

export type ReplicationVerdict = "replicated" | "same-direction" | "not-replicated" | "untested";

export interface Replication {
  original: GroupEffect;
  observed: GroupEffect | null;
  verdict: ReplicationVerdict;
}

export type ModelCentring = "model" | "cohort";

export interface AppliedModel {
  source: string;
  samples: string[];
  groups: Group[];
  signatures: AppliedSignature[];
  decomposition: Decomposition | null;
  associations: Replication[];
  genesInModel: number;
  genesFound: number;
  modelSamples: number;
  centring: ModelCentring;
  notes: string[];
}

export interface GivenVariableSet {
  kind: VariableKind;
  samples?: string[] | undefined;
  names?: string[] | undefined;
  values?: number[][] | undefined;
}

export type CrossTableMethod = "fisher" | "chi-squared" | "fisher-sampled" | "fisher-bound";

export interface CrossTableTest {
  method: CrossTableMethod;
  p: number;
  chiSquared: number;
  degrees: number;
  chiSquaredP: number;
  cramersV: number;
}

export interface ChiSquaredTest {
  chiSquared: number;
  degrees: number;
  p: number;
}

export interface LevelEnrichment {
  count: number;
  expected: number;
  p: number;
  q: number;
}

export interface MeasurementShift {
  median: number;
  restMedian: number;
  auc: number;
}

export interface GroupAssociation {
  n: number;
  rest: number;
  p: number | null;
  q: number | null;
  table: CrossTableTest | null;
  levels: LevelEnrichment[];
  shift: MeasurementShift | null;
}

export interface ColumnAssociation {
  name: string;
  n: number;
  levels: string[];
  totals: number[];
  p: number | null;
  q: number | null;
  table: CrossTableTest | null;
  kruskalWallis: ChiSquaredTest | null;
  groups: GroupAssociation[];
}

export interface OverviewFeature {
  column: string;
  high: string;
  low: string | null;
  states: number[];
  significance: number[];
}

export interface Dendrogram {
  left: number[];
  right: number[];
  heights: number[];
  order: number[];
}

export interface AssociationResult {
  groups: string[];
  sizes: number[];
  overlapping: boolean;
  columns: ColumnAssociation[];
  tests: number;
  features: OverviewFeature[];
  groupTree: Dendrogram | null;
  featureTree: Dendrogram | null;
  notes: string[];
}

export interface NumberSummary {
  n: number;
  percentiles: number[];
}

export type RelationMethod = "spearman" | "wilcoxon" | "kruskal-wallis" | "fisher" | "chi-squared";

export interface RelationTest {
  method: RelationMethod;
  p: number;
  effect: number;
}

export interface Characteristic {
  name: string;
  levels: string[];
  counts: number[][];
  summaries: NumberSummary[];
  unknown: number[];
  test: RelationTest | null;
}

export interface BaselineTable {
  variable: string | null;
  groups: string[];
  sizes: number[];
  characteristics: Characteristic[];
  notes: string[];
}

export interface StableFinding {
  name: string;
  samples: string[];
  genes: string[];
  down: string[];
  population: string[];
  universe: string[];
  recurrence: number;
  overlap: number;
  firmness: number[];
  geneFirmness: number[];
}

export interface FindingStability {
  findings: StableFinding[];
  samples: string[];
  membership: Matrix<Float32Array>;
  resamples: number;
  notes: string[];
}

export type BiclusterMethod = "consensus" | "ap-isa" | "isa" | "las" | "cc" | "ssvd" | "sparse-bc";

export interface Bicluster {
  name: string;
  samples: string[];
  genes: string[];
  down: string[];
  population: string[];
  universe: string[];
  up: string[];
  score: number;
  details: Record<string, number>;
}

export interface Biclusters {
  method: BiclusterMethod;
  biclusters: Bicluster[];
  scoreName: string;
  converged: boolean;
  genesUsed: string[];
  samplesUsed: number;
  settings: Record<string, number>;
  notes: string[];
}

export interface Reference {
  genes: string[];
  types: string[];
  sizes: number[];
  profiles: Matrix<Float64Array>;
  notes: string[];
}

export interface ColumnSummary {
  name: string;
  numeric: boolean;
  missing: number;
  levelCount: number;
  levels: string[];
}

export interface TableSummary {
  rows: number;
  columns: ColumnSummary[];
}

export interface BiclusterSize {
  name: string;
  genes: number;
  samples: number;
}

export interface CapturedClass {
  name: string;
  size: number;
  group: string | null;
  agreement: number;
  byAbsence: boolean;
}

export interface SubtypeCapture {
  score: number;
  classes: CapturedClass[];
  overlaps: number[][];
  notes: string[];
}

export interface ComparedMethod {
  method: BiclusterMethod;
  biclusters: BiclusterSize[];
  effectiveNumber: number;
  capture: SubtypeCapture | null;
  converged: boolean;
}

export interface BiclusterComparison {
  methods: ComparedMethod[];
  genesUsed: number;
  notes: string[];
}

export interface VariantOutcome {
  variant: Variant;
  weights: Matrix<Float64Array>;
  assigned: (string | null)[];
  accuracy: number | null;
  accuracyCurve: number[];
}

export interface VariantComparison {
  components: string[];
  samples: string[];
  labels: (string | null)[];
  labelled: number;
  topGenes: number[];
  variants: VariantOutcome[];
  penalty: Penalty;
  converged: boolean;
  notes: string[];
}

export type GeneState = "low" | "unchanged" | "high";

export interface ScannedMotif {
  driver: string;
  state: GeneState;
  samples: number;
  passengers: number;
}

export interface ScannedMotifs {
  motifs: ScannedMotif[];
}

export interface PairCounts {
  inside: number;
  followed: number;
  outside: number;
  leaked: number;
}

export interface DriverPair {
  gene: string;
  state: GeneState;
  counts: PairCounts;
  conditioning: number;
  crosstalk: number;
  p: number;
  passes: boolean;
}

export interface DriverPairs {
  pairs: DriverPair[];
}

export interface ContextSummary {
  genes: number[];
  association: AssociationResult;
  notes: string[];
}

export interface ContextMotif {
  samples: number;
  passengers: number;
  p: number;
  q: number;
}

export interface ContextGene {
  gene: string;
  state: GeneState;
  conditioning: number;
  crosstalk: number;
  p: number;
  motif: ContextMotif | null;
}

export interface ContextLink {
  driver: string;
  passenger: string;
  conditioning: number;
  crosstalk: number;
  p: number;
}

export interface Context {
  name: string;
  samples: string[];
  genes: string[];
  down: string[];
  population: string[];
  universe: string[];
  score: number;
  motifs: number;
  q: number;
  folded: number;
  members: ContextGene[];
  likelihoods: number[];
  links: ContextLink[];
  pairs: number;
}

export interface BindingLimit {
  option: string;
  explanation: string;
}

export interface ContextCounts {
  samples: number;
  genes: number;
  genesUsed: number;
  drivers: number;
  motifs: number;
  significantMotifs: number;
  clusters: number;
  largeEnough: number;
  distinct: number;
}

export type Scale = "counts" | "linear" | "log" | "z-score";

export interface ContextDistances {
  between: Matrix<Float32Array>;
  mean: number | null;
}

export interface Contexts {
  contexts: Context[];
  limit: BindingLimit | null;
  counts: ContextCounts;
  minSamples: number;
  scale: Scale;
  pi0: number;
  geneDistances: ContextDistances;
  sampleDistances: ContextDistances;
  converged: boolean;
  genesUsed: string[];
  notes: string[];
}

export interface AddedValue {
  variables: string[];
  over: string[];
  test: ChiSquaredTest;
  p: number;
  shuffled: boolean;
  testWithout: ChiSquaredTest;
  concordanceWithout: number;
}

export interface ReferenceLevel {
  level: string;
  n: number;
  events: number;
}

export type Estimability = "finite" | "redundant" | "infinite";

export interface RatioEstimate {
  coefficient: number;
  standardError: number;
  ratio: number;
  lower: number;
  upper: number;
  z: number;
  p: number;
}

export interface CoxTerm {
  level: string | null;
  n: number;
  events: number;
  estimability: Estimability;
  sd: number | null;
  perSd: RatioEstimate | null;
  hazard: RatioEstimate | null;
}

export interface CoxVariable {
  name: string;
  reference: ReferenceLevel | null;
  terms: CoxTerm[];
  proportionality: ChiSquaredTest;
}

export interface SubgroupEffect {
  level: string | null;
  ratio: RatioEstimate | null;
}

export interface Subgroup {
  name: string;
  n: number;
  events: number;
  effects: SubgroupEffect[];
}

export interface Interaction {
  variable: string;
  modifier: string;
  test: ChiSquaredTest;
  p: number;
  subgroups: Subgroup[];
}

export interface RandomSignatures {
  signature: string;
  genes: number;
  z: number;
  randomZ: number[];
  asStrong: number;
  significant: number;
  p: number;
}

export interface Endpoint {
  label: string;
  time: string;
  event: string;
  lastContact: string | null;
  unit: string | null;
  start: string | null;
}

export type EventMeaning = "event" | "censored" | "missing" | "unknown";

export interface EventValue {
  value: string;
  meaning: EventMeaning;
  rows: number;
}

export interface CoxResult {
  added: AddedValue;
  variables: CoxVariable[];
  likelihoodRatio: ChiSquaredTest;
  wald: ChiSquaredTest;
  score: ChiSquaredTest;
  proportionality: ChiSquaredTest;
  concordance: number;
  interactions: Interaction[];
  random: RandomSignatures | null;
  strata: string[];
  converged: boolean;
  endpoint: Endpoint;
  eventValues: EventValue[];
  n: number;
  events: number;
  confidence: number;
  notes: string[];
}

export interface FoundEndpoints {
  endpoints: Endpoint[];
  eventValues: EventValue[];
  chosen: Endpoint | null;
  isOpen: boolean;
}

export type GeneSource = "own" | "markers" | "list" | "ranks";

export interface DirectionTally {
  genes: number;
  significant: number;
}

export type Direction = "up" | "down";

export interface RunningScore {
  ranks: number[];
  scores: number[];
}

export interface RankedEvidence {
  t: number;
  shiftP: number;
  correlation: number | null;
  running: RunningScore;
}

export interface EnrichedSet {
  name: string;
  description: string;
  direction: Direction;
  size: number;
  members: number;
  genes: string[];
  fold: number;
  p: number;
  q: number;
  ranked: RankedEvidence | null;
}

export interface GroupEnrichment {
  name: string;
  source: GeneSource;
  against: string | null;
  size: number;
  given: number;
  universe: number;
  setsTested: number;
  significant: number;
  up: DirectionTally;
  down: DirectionTally;
  sets: EnrichedSet[];
}

export interface EnrichmentResult {
  groups: GroupEnrichment[];
  universe: number;
  setsTested: number;
  minSize: number;
  maxSize: number;
  fdr: number;
  notes: string[];
}

export interface StateLink {
  from: number;
  to: number;
  samples: number;
  share: number;
}

export interface EntryLink {
  step: number;
  from: string | null;
  to: string;
  samples: number;
  share: number;
}

export interface SubgroupOrder {
  name: string;
  samples: number;
  map: StateLink[];
  flow: EntryLink[];
  consensus: string[];
  consensusShares: number[];
}

export interface EntryOrder {
  names: string[];
  samples: string[];
  orders: string[][];
  subgroups: SubgroupOrder[];
  converged: boolean;
  notes: string[];
}

export interface ConditionCount {
  condition: string;
  met: number;
  unknown: number;
}

export interface FilteredSamples {
  groups: Group[];
  total: number;
  conditions: ConditionCount[];
  notes: string[];
}

export interface FoundGenes {
  genes: string[];
  absent: string[];
}

export type FindingKind = "tumour programme" | "microenvironment" | "genomic region" | "likely artefact" | "unclassified";

export type FindingShape = "split" | "gradient";

export interface NameEvidence {
  topic: string;
  name: string;
  kind: FindingKind;
  caution: string | null;
  set: string;
  collection: string;
  high: boolean;
  genes: string[];
  depth: number;
  p: number;
}

export interface Naming {
  name: string;
  kind: FindingKind;
  topic: string | null;
  caution: string | null;
  leadGenes: string[];
  leadHigh: boolean[];
  evidence: NameEvidence[];
}

export type FindingMethod = "biclusters" | "contexts" | "activities";

export interface FindingSource {
  method: FindingMethod;
  name: string;
  label: string;
  correlation: number;
}

export interface ClinicalLink {
  column: string;
  level: string | null;
  members: number;
  rest: number;
  q: number;
}

export interface ScoreHazard {
  hazard: RatioEstimate;
  q: number;
}

export interface Finding {
  name: string;
  samples: string[];
  genes: string[];
  down: string[];
  population: string[];
  universe: string[];
  kind: FindingKind;
  scores: number[];
  shape: FindingShape;
  strength: number;
  stability: number;
  naming: Naming;
  methods: FindingMethod[];
  sources: FindingSource[];
  associations: ClinicalLink[];
  survival: ScoreHazard | null;
}

export interface Column {
  name: string;
  text: string[];
  numbers: number[];
}

export interface FindingOutcome {
  label: string;
  patients: number;
  events: number;
}

export interface Findings {
  samples: string[];
  findings: Finding[];
  order: number[];
  variables: VariableSet[];
  candidates: number;
  clinical: Column[];
  outcome: FindingOutcome | null;
  notes: string[];
}

export interface ModelGene {
  name: string;
  mean: number;
  sd: number;
  weight: number;
  correlation: number | null;
}

export interface FrozenSignature {
  name: string;
  genes: ModelGene[];
  threshold: number;
  spread: number;
  share: number;
  fidelity: number;
  heldOutFidelity: number | null;
  coherence: number;
}

export interface ComponentProfile {
  name: string;
  hallmark: string;
  genes: number[];
  values: number[];
}

export interface FrozenDecomposition {
  genes: string[];
  components: ComponentProfile[];
  normalise: Normalisation;
  pseudocount: number;
  centres: number[];
  spreads: number[];
  variant: Variant;
  penalty: Penalty;
}

export interface FrozenModel {
  format: string;
  version: number;
  source: string;
  sampleCount: number;
  rowsInFile: number | null;
  signatures: FrozenSignature[];
  decomposition: FrozenDecomposition | null;
  reference: ModelGene[];
  associations: GroupEffect[];
}

export interface ModelFile {
  model: FrozenModel;
  file: string;
  notes: string[];
}

export interface GeneInGroup {
  name: string;
  samples: string[];
  values: number[];
  percentiles: number[];
  p: number | null;
}

export interface GeneByGroup {
  gene: string;
  groups: GeneInGroup[];
  p: number | null;
  fromExpression: boolean;
  notes: string[];
}

export interface KeptDirectory {
  directory: Handle<'GeneDirectory'>;
}

export interface HeatmapBlock {
  name: string;
  size: number;
  tree: Dendrogram | null;
}

export interface HeatmapGroup {
  name: string;
  rows: number[];
  columns: number[];
}

export interface Variable {
  name: string;
  levels: string[];
  text: string[];
  numbers: (number | null)[];
  samples: string[];
  kind: VariableKind;
}

export type CellScaling = "z-score" | "centred" | "none";

export interface HeatmapLayout {
  genes: string[];
  samples: string[];
  geneBlocks: HeatmapBlock[];
  sampleBlocks: HeatmapBlock[];
  groups: HeatmapGroup[];
  groupsOverlap: boolean;
  tracks: Variable[];
  scaling: CellScaling;
  low: number;
  high: number;
  cells: Handle<'HeatmapCells'>;
  notes: string[];
}

export interface BinnedRange {
  from: number;
  to: number;
  bins: number;
}

export interface GivenBinnedRange {
  from: number;
  to: number;
  bins: number;
}

export interface HeatmapTile {
  rows: BinnedRange;
  columns: BinnedRange;
  values: Matrix<Float32Array>;
}

export interface Inspection {
  genes: string[];
  samples: string[];
  scale: Scale;
  missingValues: number;
  values: Matrix<Float32Array> | null;
  clinical: Record<string, (number | string | null)[]>;
  notes: string[];
}

export type MatrixSide = "genes" | "samples";

export interface IsaStep {
  side: MatrixSide;
  scores: number[];
  cut: number;
  kept: string[];
}

export interface IsaSteps {
  steps: IsaStep[];
  sampleThreshold: number;
  converged: boolean;
}

export interface TableJoin {
  matched: number;
  samplesWithoutRow: string[];
  rowsWithoutSample: string[];
}

export interface Joined {
  cohort: Handle<'Cohort'>;
  clinical: Handle<'Table'>;
  tables: TableJoin[];
  notes: string[];
}

export interface JoinedTables {
  table: Handle<'Table'>;
  notes: string[];
}

export interface Levels {
  groups: Group[];
}

export interface MadeCohort {
  cohort: Handle<'Cohort'>;
}

export interface Markers {
  groups: Group[];
  genes: string[];
  statistics: string[];
  values: Matrix<Float64Array>;
  priorVariance: number;
  priorDegrees: number | null;
  fromExpression: boolean;
  minEffect: number;
  pairs: number;
  covariates: string[];
  weighted: boolean;
  shuffled: boolean;
  notes: string[];
}

export interface MarkovClusters {
  clusters: number[][];
  rounds: number;
  converged: boolean;
}

export interface MarkovSteps {
  flows: Matrix<Float32Array>[];
  clusters: number[][];
  converged: boolean;
}

export interface Merged {
  cohort: Handle<'Cohort'>;
  notes: string[];
}

export type GeneRegion = "TSS1500" | "TSS200" | "5'UTR" | "First exon" | "Body" | "3'UTR" | "Whole gene";

export interface MethylationContrast {
  region: GeneRegion;
  probes: number;
  mean: number | null;
  restMean: number | null;
  p: number | null;
  q: number | null;
  correlation: number | null;
  correlationP: number | null;
}

export interface RegionMethylation {
  genes: number;
  representative: boolean;
  contrast: MethylationContrast;
  profile: (number | null)[];
}

export interface GeneMethylation {
  gene: string;
  contrast: MethylationContrast;
}

export interface GroupMethylation {
  name: string;
  samples: string[];
  genesInGroup: number;
  genesCovered: number;
  regions: RegionMethylation[];
  genes: GeneMethylation[];
}

export interface MethylationResult {
  groups: GroupMethylation[];
  samples: number;
  notes: string[];
}

export interface GroupNames {
  names: Naming[];
}

export interface TemplateClass {
  name: string;
  samples: string[];
  genes: string[];
  down: string[];
  population: string[];
  universe: string[];
  markersListed: number;
}

export interface TemplateCalls {
  samples: string[];
  nearest: string[];
  calls: (string | null)[];
  p: number[];
  q: number[];
  classes: string[];
  similarities: number[][];
  groups: TemplateClass[];
  notes: string[];
}

export interface PartitionClass {
  name: string;
  samples: string[];
  genes: string[];
  down: string[];
  population: string[];
  universe: string[];
  kind: FindingKind;
  caution: string | null;
  leadGenes: string[];
  leadHigh: boolean[];
}

export type PartitionBasis = "variable genes" | "known programmes" | "biclusters";

export interface PartitionEvidence {
  clusters: number;
  stability: number;
  gain: number;
  nullGain: number;
  supported: boolean;
}

export interface ConsensusMatrix {
  samples: string[];
  together: Matrix<Uint8Array>;
}

export interface Partition {
  labels: string[];
  confidence: number[];
  groups: PartitionClass[];
  basis: PartitionBasis;
  evidence: PartitionEvidence;
  consensus: ConsensusMatrix;
}

export interface Partitions {
  samples: string[];
  partitions: Partition[];
  groups: PartitionClass[];
  tried: PartitionEvidence[];
  setAside: string[];
  notes: string[];
}

export interface PrincipalComponent {
  explained: number;
  highGenes: string[];
  lowGenes: string[];
}

export interface ColumnEffect {
  column: string;
  batch: boolean;
  shares: number[];
  p: number[];
  overall: number;
  followed: number | null;
}

export interface CohortComponents {
  samples: string[];
  genesUsed: number;
  components: PrincipalComponent[];
  scores: Matrix<Float64Array>;
  residuals: number[];
  effects: ColumnEffect[];
  converged: boolean;
  notes: string[];
}

export interface PooledGeneSets {
  geneSets: Handle<'GeneSets'>;
  notes: string[];
}

export type BatchCorrection = "auto" | "none" | "centre" | "combat";

export interface Correction {
  method: BatchCorrection;
  batch: string;
  protect: string[];
}

export interface Prepared {
  cohort: Handle<'Cohort'>;
  clinical: Handle<'Table'>;
  scale: Scale;
  geneCount: number;
  sampleCount: number;
  normalsSetAside: string[];
  correction: Correction | null;
  notes: string[];
}

export interface Outlier {
  sample: string;
  reasons: string[];
}

export interface Duplicate {
  sample: string;
  of: string;
  identical: boolean;
  distance: number;
}

export interface Quality {
  samples: string[];
  genes: number;
  percentiles: Matrix<Float32Array>;
  missing: number[];
  genesWithMissing: number;
  constantGenes: number;
  outliers: Outlier[];
  duplicates: Duplicate[];
  repeatedPatients: string[];
  normalsSetAside: string[];
  pca: CohortComponents;
  correction: Correction | null;
  beforeCorrection: CohortComponents | null;
  notes: string[];
}

export type Content = "matrix" | "table" | "gene-sets";

export type FileFormat = "delimited" | "gct" | "geo-series" | "cbioportal" | "feature-counts" | "cls" | "gmt" | "gmx" | "list" | "platform" | "sample-sheet" | "sample-files" | "archive" | "alterations";

export type FileRole = "expression" | "clinical" | "geneSets" | "components" | "perturbations" | "classes" | "centroids" | "methylation" | "manifest" | "probeMap" | "geneList" | "sampleList" | "centres" | "training" | "labels";

export type Separator = "tab" | "comma" | "semicolon" | "bar" | "space";

export type DecimalMark = "point" | "comma";

export type Orientation = "genes-in-rows" | "samples-in-rows" | "long";

export type FileScale = "counts" | "linear" | "log" | "z-score" | "log10" | "ln";

export type Strays = "set-aside" | "keep" | "keep-all";

export type ClassOrder = "number" | "appearance";

export interface ReadOptions {
  as: Content | null;
  separator: Separator | null;
  decimalMark: DecimalMark | null;
  headerRow: number | null;
  idColumn: string | null;
  annotationColumns: string[] | null;
  orientation: Orientation | null;
  scale: FileScale | null;
  measure: string | null;
  straySamples: Strays | null;
  strayGenes: Strays | null;
  classOrder: ClassOrder | null;
  member: string | null;
  alterationGenes: string[];
  asWritten: boolean;
  glance: boolean;
  sheet: string | null;
}

export interface FileContents {
  name: string;
  kind: Content;
  format: FileFormat;
  role: FileRole;
  cohort: Handle<'Cohort'> | null;
  table: Handle<'Table'> | null;
  geneSets: Handle<'GeneSets'> | null;
  probeMap: Handle<'Table'> | null;
  directory: Handle<'GeneDirectory'> | null;
  rows: number;
  columns: number;
  preview: string[][];
  used: ReadOptions;
  notes: string[];
}

export interface Relation {
  test: RelationTest;
  n: number;
  pearson: number | null;
  boxes: NumberSummary[];
  counts: number[][];
  x: Variable;
  y: Variable;
  notes: string[];
}

export interface LogisticTerm {
  level: string | null;
  n: number;
  events: number;
  estimability: Estimability;
  sd: number | null;
  perSd: RatioEstimate | null;
  odds: RatioEstimate | null;
}

export interface LogisticVariable {
  name: string;
  reference: ReferenceLevel | null;
  terms: LogisticTerm[];
}

export interface RocCurve {
  thresholds: number[];
  sensitivity: number[];
  specificity: number[];
  auc: number;
  lower: number | null;
  upper: number | null;
}

export interface ResponseCoding {
  column: string;
  responders: string[];
  others: string[];
}

export interface ResponseResult {
  added: AddedValue;
  variables: LogisticVariable[];
  likelihoodRatio: ChiSquaredTest;
  concordance: number;
  roc: RocCurve | null;
  interactions: Interaction[];
  random: RandomSignatures | null;
  converged: boolean;
  response: ResponseCoding;
  n: number;
  events: number;
  confidence: number;
  notes: string[];
}

export interface SurvivalCurve {
  time: number[];
  atRisk: number[];
  events: number[];
  censored: number[];
  survival: number[];
  lower: (number | null)[];
  upper: (number | null)[];
}

export interface RiskGroup {
  name: string;
  n: number;
  events: number;
  curve: SurvivalCurve | null;
}

export interface RiskPath {
  penalties: number[];
  names: string[];
  weights: number[][];
  deviances: number[];
  chosen: number;
}

export interface RiskTerm {
  name: string;
  kind: VariableKind;
  weight: number;
}

export interface RiskModel {
  format: string;
  version: number;
  outcome: string;
  predictsResponse: boolean;
  terms: RiskTerm[];
  covariates: string[];
  categories: string[];
  n: number;
  events: number;
}

export type FeatureSource = "genes" | "variables";

export interface RiskResult {
  concordance: number;
  baselineConcordance: number | null;
  foldConcordances: number[];
  genes: string[];
  samples: string[];
  scores: number[];
  folds: number[];
  innerFolds: number[][];
  thirds: RiskGroup[];
  path: RiskPath;
  model: RiskModel;
  file: string;
  among: FeatureSource;
  candidates: number;
  endpoint: Endpoint | null;
  response: ResponseCoding | null;
  notes: string[];
}

export interface DecomposeInputs {
  cohort: Handle<'Cohort'>;
  components: Handle<'Cohort'> | null;
  geneSets: Handle<'GeneSets'> | null;
  perturbations: Handle<'Cohort'> | null;
  classes: Handle<'Table'> | null;
}

export interface GivenDecomposeInputs {
  cohort: Handle<'Cohort'>;
  components?: Handle<'Cohort'> | null | undefined;
  geneSets?: Handle<'GeneSets'> | null | undefined;
  perturbations?: Handle<'Cohort'> | null | undefined;
  classes?: Handle<'Table'> | null | undefined;
}

export interface ScreenedFeature {
  name: string;
  z: number;
  p: number;
  q: number;
  perSd: RatioEstimate | null;
  kind: VariableKind;
}

export interface ScreenResult {
  features: ScreenedFeature[];
  among: FeatureSource;
  discoveries: number;
  covariates: string[];
  endpoint: Endpoint | null;
  response: ResponseCoding | null;
  n: number;
  events: number;
  confidence: number;
  notes: string[];
}

export interface ShuffledCohort {
  cohort: Handle<'Cohort'>;
}

export interface SimulatedTruth {
  subtypes: Group[];
  contexts: Group[];
  pathways: string[];
  activities: Matrix<Float32Array>;
}

export interface Simulation {
  cohort: Handle<'Cohort'>;
  clinical: Handle<'Table'>;
  methylation: Handle<'Cohort'>;
  manifest: Handle<'Table'>;
  perturbations: Handle<'Cohort'>;
  classes: Handle<'Table'>;
  centroids: Handle<'Cohort'>;
  truth: SimulatedTruth;
  notes: string[];
}

export interface SimulatedFile {
  role: string;
  bytes: Matrix<Uint8Array>;
}

export interface SimulatedFiles {
  files: SimulatedFile[];
  truth: SimulatedTruth;
  notes: string[];
}

export interface Slice {
  genes: string[];
  samples: string[];
  values: Matrix<Float32Array>;
}

export interface GeneSplits {
  groups: Group[];
}

export type CentringUsed = "median" | "mean" | "none" | "er-balanced" | "inferred-er-balanced" | "class-balanced" | "mix-corrected" | "stored";

export interface SubtypeResult {
  samples: string[];
  calls: (string | null)[];
  runnersUp: (string | null)[];
  margins: (number | null)[];
  classes: string[];
  correlations: (number | null)[][];
  groups: Group[];
  centring: CentringUsed;
  trained: boolean;
  genes: string[];
  centres: number[];
  spreads: number[];
  centroids: number[][];
  missingGenes: string[];
  notes: string[];
}

export interface SurvivalTrend {
  sd: number;
  perSd: RatioEstimate | null;
  likelihoodRatio: ChiSquaredTest;
  concordance: number;
}

export interface BestCut {
  cut: number;
  statistic: number;
  p: number;
}

export type LogRankMethod = "chi-squared" | "exact" | "permutation" | "best-cut";

export interface LogRankTest {
  chiSquared: number;
  degrees: number;
  p: number;
  method: LogRankMethod;
  chiSquaredP: number;
  n: number;
  events: number;
}

export interface SurvivalOfRest {
  n: number;
  events: number;
  median: number | null;
  chiSquared: number;
  p: number;
  method: LogRankMethod;
  q: number;
  hazard: RatioEstimate | null;
  curve: SurvivalCurve | null;
}

export interface SurvivalAtTime {
  time: number;
  atRisk: number;
  survival: number | null;
  lower: number | null;
  upper: number | null;
}

export interface GroupSurvival {
  name: string;
  n: number;
  events: number;
  median: number | null;
  medianLower: number | null;
  medianUpper: number | null;
  rest: SurvivalOfRest | null;
  at: SurvivalAtTime[];
  curve: SurvivalCurve;
}

export interface EndpointSummary {
  endpoint: Endpoint;
  n: number;
  events: number;
  logRank: LogRankTest | null;
  againstRest: (SurvivalOfRest | null)[];
  trend: SurvivalTrend | null;
}

export interface SurvivalResult {
  variable: string | null;
  trend: SurvivalTrend | null;
  cuts: number[];
  bestCut: BestCut | null;
  random: RandomSignatures | null;
  logRank: LogRankTest | null;
  groups: GroupSurvival[];
  overlapping: boolean;
  endpoint: Endpoint;
  eventValues: EventValue[];
  n: number;
  events: number;
  confidence: number;
  endpoints: EndpointSummary[];
  notes: string[];
}

export interface RiskValidation {
  concordance: number;
  cox: CoxResult | null;
  response: ResponseResult | null;
  termsFound: number;
  termsMissing: string[];
  coverage: number;
  variables: VariableSet[];
  notes: string[];
}

export interface WeightStability {
  components: string[];
  samples: string[];
  weights: Matrix<Float64Array>;
  frequency: Matrix<Float32Array>;
  lower: Matrix<Float32Array>;
  upper: Matrix<Float32Array>;
  assignmentKept: number[];
  selectedIn: number[];
  recurrence: (number | null)[];
  resamples: number;
  level: number;
  converged: boolean;
  notes: string[];
}

export interface Commands {
  /** Clusters the samples around typical ones, by affinity propagation. */
  affinityPropagation: {
    inputs: {
      cohort: Handle<'Cohort'>;
    };
    options: {
      /** How many clusters to aim for; by default the preference decides. */
      clusters?: number | null | undefined;
      /** Higher gives more clusters. By default minus the median squared distance between samples. */
      preference?: number | null | undefined;
      /** The share of each message kept from the round before. Default: 0.9. */
      damping?: number | undefined;
      /** Stops when the exemplars hold for this long. Default: 100. */
      steadyRounds?: number | undefined;
      /** Gives up after this many rounds. Default: 1000. */
      maxRounds?: number | undefined;
      /** A larger cohort is clustered on a random subsample of this size. Default: 3000. */
      mostSamples?: number | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: ExemplarClusters;
  };
  /** Records the messages of affinity propagation among a few points. */
  affinitySteps: {
    inputs: {
      points?: number[][] | undefined;
    };
    options: {
      /** Higher gives more clusters; by default the median similarity. */
      preference?: number | null | undefined;
      /** The share of each message kept from the round before. Default: 0.9. */
      damping?: number | undefined;
      /** How many rounds to record. Default: 100. */
      rounds?: number | undefined;
    };
    result: AffinitySteps;
  };
  /** Finds where the groups of different methods coincide. */
  agreement: {
    inputs: {
      clinical: Handle<'Table'>;
      groupings?: GivenNamedGrouping[] | undefined;
    };
    options: {
      /** Columns whose values are compared as further groupings. Default: []. */
      columns?: string[] | undefined;
      /** Groups coincide if this share of their joint samples is in both. Default: 0.5. */
      minJaccard?: number | undefined;
    };
    result: AgreementResult;
  };
  /** Applies a frozen model to another cohort or one sample, and tests whether it replicates. */
  apply: {
    inputs: {
      cohort: Handle<'Cohort'>;
      model: string;
    };
    options: {
      /** By default on the model's cohort if the values lie on its scale, else on the new cohort. */
      centring?: "model" | "cohort" | null | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: AppliedModel;
  };
  /** Tests groups against every clinical column. */
  associate: {
    inputs: {
      clinical: Handle<'Table'>;
      groups?: GivenGroup[] | undefined;
      cohort?: Handle<'Cohort'> | null | undefined;
      variables?: GivenVariableSet[] | undefined;
    };
    options: {
      /** A clinical column whose values are the groups. */
      by?: string | null | undefined;
      /** The variables to test; by default all suitable clinical columns. Default: []. */
      columns?: string[] | undefined;
      /** The overview marks what falls below this. Default: 0.05. */
      significance?: number | undefined;
      /** Mark by false discovery rate, not by plain p-value. Default: true. */
      adjust?: boolean | undefined;
      /** Storey's method estimates the share of true nulls. Default: "benjamini-hochberg". */
      correction?: "benjamini-hochberg" | "storey" | undefined;
      /** Puts groups and features with like patterns side by side. Default: true. */
      cluster?: boolean | undefined;
    };
    result: AssociationResult;
  };
  /** Tabulates patients' characteristics by group. */
  baseline: {
    inputs: {
      clinical: Handle<'Table'>;
      groups?: GivenGroup[] | undefined;
      cohort?: Handle<'Cohort'> | null | undefined;
      variables?: GivenVariableSet[] | undefined;
    };
    options: {
      /** What makes the groups; a number is cut at its median. */
      by?: string | null | undefined;
      /** The variables to list; by default the clinical columns. Default: []. */
      characteristics?: string[] | undefined;
    };
    result: BaselineTable;
  };
  /** Finds how often each bicluster recurs when samples are left out. */
  biclusterStability: {
    inputs: {
      cohort: Handle<'Cohort'>;
    };
    options: {
      /** How often to repeat the analysis with a fifth of the samples left out. Default: 20. */
      resamples?: number | undefined;
      /** The Jaccard index of samples at which a finding counts as found again. Default: 0.7. */
      overlap?: number | undefined;
      /** Repeats the whole analysis in each resample, even where the method has a lighter search for that. Default: false. */
      wholeSearch?: boolean | undefined;
      /** How to search for groups of samples that share a set of genes. Default: "consensus". */
      method?: "consensus" | "ap-isa" | "isa" | "las" | "cc" | "ssvd" | "sparse-bc" | undefined;
      /** By default 10 for LAS, Cheng-Church and SSVD, and otherwise all that are found. */
      count?: number | null | undefined;
      /** How many groups of samples to draw the seeds from. Default: 5. */
      clusters?: number | undefined;
      /** Genes that are high in a bicluster's samples, low, or both. Default: "up". */
      direction?: "up" | "down" | "both" | undefined;
      /** In standard deviations; higher keeps fewer genes. ISA tries each; AP-ISA takes one, or one a cluster. Default: []. */
      geneThresholds?: number[] | undefined;
      /** Higher keeps fewer samples. ISA tries each; AP-ISA takes one a cluster, largest cluster first. Default: []. */
      sampleThresholds?: number[] | undefined;
      /** How many starting points to grow. Default: 100. */
      seeds?: number | undefined;
      /** Largest cluster first. By default seeds are shared out by cluster size. Default: []. */
      seedsPerCluster?: number[] | undefined;
      /** How many genes or samples a seed holds. Default: 2. */
      seedSize?: number | undefined;
      /** Whether a seed is a few genes or a few samples. Default: "genes". */
      seedSide?: "genes" | "samples" | undefined;
      /** Samples that score high, low, or at both extremes. Default: "up". */
      sampleDirection?: "up" | "down" | "both" | undefined;
      /** Significance drops what chance explains; robustness is the laxer rule of isa2, for the two ISA methods. Default: "significance". */
      filter?: "significance" | "robustness" | "none" | undefined;
      /** The search stops at the first bicluster that scores less. Default: 1. */
      minScore?: number | undefined;
      /** The most random starts to try for each bicluster. Default: 1000. */
      searches?: number | undefined;
      /** Tries no more starts once this many have reached the best score. Default: 5. */
      agreeingSearches?: number | undefined;
      /** Shrinks extreme values logarithmically before searching. Default: false. */
      dampTails?: boolean | undefined;
      /** The largest mean squared residue allowed; by default a tenth of the matrix's. */
      delta?: number | null | undefined;
      /** Genes and samples whose residue is this many times the block's go at once. Default: 1.5. */
      alpha?: number | undefined;
      /** R's biclust uses each gene once; the original hides found cells under noise. Default: "biclust". */
      rules?: "biclust" | "original" | undefined;
      /** Higher values shrink weak genes and samples more and strong ones less. Default: 2. */
      gamma?: number | undefined;
      /** The most groups to split the genes into. Default: 10. */
      geneGroups?: number | undefined;
      /** The most groups to split the samples into. Default: 10. */
      sampleGroups?: number | undefined;
      /** The penalties that BIC chooses from; by default scaled to the data. Default: []. */
      lambdas?: number[] | undefined;
      /** Reports blocks in one row or column with like means as one. Default: true. */
      joinBlocks?: boolean | undefined;
      /** Searches this many of the most variable genes; by default all, unless the matrix is very large. */
      searchGenes?: number | null | undefined;
      /** Subtracts each gene's median, makes z-scores, or does neither. Default: "centre". */
      normalise?: "centre" | "z-score" | "none" | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: FindingStability;
  };
  /** Finds groups of samples, each marked out by its own set of genes. */
  biclusters: {
    inputs: {
      cohort: Handle<'Cohort'>;
    };
    options: {
      /** How to search for groups of samples that share a set of genes. Default: "consensus". */
      method?: "consensus" | "ap-isa" | "isa" | "las" | "cc" | "ssvd" | "sparse-bc" | undefined;
      /** By default 10 for LAS, Cheng-Church and SSVD, and otherwise all that are found. */
      count?: number | null | undefined;
      /** How many groups of samples to draw the seeds from. Default: 5. */
      clusters?: number | undefined;
      /** Genes that are high in a bicluster's samples, low, or both. Default: "up". */
      direction?: "up" | "down" | "both" | undefined;
      /** In standard deviations; higher keeps fewer genes. ISA tries each; AP-ISA takes one, or one a cluster. Default: []. */
      geneThresholds?: number[] | undefined;
      /** Higher keeps fewer samples. ISA tries each; AP-ISA takes one a cluster, largest cluster first. Default: []. */
      sampleThresholds?: number[] | undefined;
      /** How many starting points to grow. Default: 100. */
      seeds?: number | undefined;
      /** Largest cluster first. By default seeds are shared out by cluster size. Default: []. */
      seedsPerCluster?: number[] | undefined;
      /** How many genes or samples a seed holds. Default: 2. */
      seedSize?: number | undefined;
      /** Whether a seed is a few genes or a few samples. Default: "genes". */
      seedSide?: "genes" | "samples" | undefined;
      /** Samples that score high, low, or at both extremes. Default: "up". */
      sampleDirection?: "up" | "down" | "both" | undefined;
      /** Significance drops what chance explains; robustness is the laxer rule of isa2, for the two ISA methods. Default: "significance". */
      filter?: "significance" | "robustness" | "none" | undefined;
      /** The search stops at the first bicluster that scores less. Default: 1. */
      minScore?: number | undefined;
      /** The most random starts to try for each bicluster. Default: 1000. */
      searches?: number | undefined;
      /** Tries no more starts once this many have reached the best score. Default: 5. */
      agreeingSearches?: number | undefined;
      /** Shrinks extreme values logarithmically before searching. Default: false. */
      dampTails?: boolean | undefined;
      /** The largest mean squared residue allowed; by default a tenth of the matrix's. */
      delta?: number | null | undefined;
      /** Genes and samples whose residue is this many times the block's go at once. Default: 1.5. */
      alpha?: number | undefined;
      /** R's biclust uses each gene once; the original hides found cells under noise. Default: "biclust". */
      rules?: "biclust" | "original" | undefined;
      /** Higher values shrink weak genes and samples more and strong ones less. Default: 2. */
      gamma?: number | undefined;
      /** The most groups to split the genes into. Default: 10. */
      geneGroups?: number | undefined;
      /** The most groups to split the samples into. Default: 10. */
      sampleGroups?: number | undefined;
      /** The penalties that BIC chooses from; by default scaled to the data. Default: []. */
      lambdas?: number[] | undefined;
      /** Reports blocks in one row or column with like means as one. Default: true. */
      joinBlocks?: boolean | undefined;
      /** Searches this many of the most variable genes; by default all, unless the matrix is very large. */
      searchGenes?: number | null | undefined;
      /** Subtracts each gene's median, makes z-scores, or does neither. Default: "centre". */
      normalise?: "centre" | "z-score" | "none" | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: Biclusters;
  };
  /** Makes a reference of cell types from labelled pure samples or single cells. */
  buildReference: {
    inputs: {
      cohort: Handle<'Cohort'>;
    };
    options: {
      /** The column that names each sample's or cell's type. */
      by?: string | null | undefined;
      /** How many of each type's most telling genes are kept. Default: 100. */
      markers?: number | undefined;
    };
    result: Reference;
  };
  /** Describes the columns of a table. */
  columns: {
    inputs: {
      table: Handle<'Table'>;
    };
    options: Record<string, never>;
    result: TableSummary;
  };
  /** Compares the biclustering methods by size, overlap and recovery of known classes. */
  compareBiclusters: {
    inputs: {
      cohort: Handle<'Cohort'>;
    };
    options: {
      /** The clinical column that holds the subtypes to recover. Default: "". */
      by?: string | undefined;
      /** Classes to treat as one, such as LumA and LumB. Default: []. */
      merge?: string[] | undefined;
      /** Each method's defaults, or those in the paper that introduced AP-ISA. Default: "defaults". */
      settings?: "defaults" | "paper" | undefined;
      /** Which methods to run; all by default. Default: []. */
      methods?: string[] | undefined;
      /** Subtracts each gene's median, makes z-scores, or does neither. Default: "centre". */
      normalise?: "centre" | "z-score" | "none" | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: BiclusterComparison;
  };
  /** Fits the four variants of decomposition, and scores them against known labels. */
  compareVariants: {
    inputs: {
      cohort: Handle<'Cohort'>;
      components?: Handle<'Cohort'> | null | undefined;
      geneSets?: Handle<'GeneSets'> | null | undefined;
      perturbations?: Handle<'Cohort'> | null | undefined;
      classes?: Handle<'Table'> | null | undefined;
    };
    options: {
      /** A clinical column whose levels are names of components. */
      by?: string | null | undefined;
      /** Keep at most this many components in each sample. */
      nonZero?: number | null | undefined;
      /** The paper's penalty: lambda times the sum of the weights, squared. */
      lambda?: number | null | undefined;
      /** The true lasso's penalty: mu times the sum of the weights. */
      mu?: number | null | undefined;
      /** Lambda at 15% of the genes (usual for perturbations), or each sample's best BIC (usual otherwise). */
      penaltyRule?: "paper" | "bic" | null | undefined;
      /** How samples are made comparable with the components; chosen from the data unless set. */
      normalise?: "none" | "linear" | "median" | "z-score" | "panel" | "within-sample" | null | undefined;
      /** Names of the components, gene sets or classes to keep. Default: []. */
      only?: string[] | undefined;
      /** How many of each class's most telling genes are used. Default: 70. */
      topGenes?: number | undefined;
      /** The column of the class table that names the perturbations. */
      classColumn?: string | null | undefined;
      /** Gene sets with fewer genes in the cohort are left out. Default: 1. */
      minGenes?: number | undefined;
    };
    result: VariantComparison;
  };
  /** Finds consensus biclusters with one rule left out, to measure what the rule adds. */
  consensusWithout: {
    inputs: {
      cohort: Handle<'Cohort'>;
    };
    options: {
      /** The rule to leave out. Default: "none". */
      without?: "none" | "levels" | "level-split" | "gene-seeds" | "sample-seeds" | "sharpening" | "marker-steps" | "voting" | "majority" | "cluster-bonus" | "bimodal-bonus" | "redrawing" | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: Biclusters;
  };
  /** Scans all gene pairs, and lists the drivers that have passengers, untested. */
  contextMotifs: {
    inputs: {
      cohort: Handle<'Cohort'>;
    };
    options: {
      /** How far from its usual level a gene counts as high or low. Default: 2. */
      foldChange?: number | undefined;
      /** The largest share of a driver's samples in which a passenger may fail to follow it. Default: 0.1. */
      conditioning?: number | undefined;
      /** The largest share of the other samples in which a passenger may be in the same state. Default: 0.3. */
      crosstalk?: number | undefined;
      /** The share of all samples that a context must hold. Default: 0.05. */
      minShare?: number | undefined;
      /** Two or three genes that move together are mostly paralogues. Default: 4. */
      minGenes?: number | undefined;
      /** Takes the place of the fold change on z-scores. Default: 1. */
      deviations?: number | undefined;
      /** Set it to 10 if the values are log10 ratios. Default: 2. */
      logBase?: number | undefined;
      /** What each gene's change is measured from; zero suits ratios to a control. Default: "median". */
      reference?: "median" | "mean" | "zero" | undefined;
      /** Leaves out genes whose log2 values vary less than this. Default: 0.14. */
      minVariance?: number | undefined;
      /** Lets genes at their usual level be drivers and passengers too, as in the paper. Default: false. */
      unchanged?: boolean | undefined;
      /** The share of all samples that a driver must hold; by default that of the smallest context. */
      minDriverShare?: number | null | undefined;
      /** A driver and a passenger must overlap with a p-value below this. Default: 0.05. */
      pairP?: number | undefined;
      /** The share of the kept motifs that may be due to chance. Default: 0.05. */
      fdr?: number | undefined;
      /** The most random sample sets that a motif is compared with. Default: 10000. */
      permutations?: number | undefined;
      /** Higher values split the motifs into more and smaller contexts. Default: 3. */
      inflation?: number | undefined;
      /** The weighted share of a context's motifs that a sample must be in. Default: 0.7. */
      likelihood?: number | undefined;
      /** The paper's K, which sets how a motif's size affects its weight. Default: 2. */
      specificity?: number | undefined;
      /** Folds a context into a better one that it nearly repeats. Default: true. */
      merge?: boolean | undefined;
      /** How many of the best contexts are reported. Default: 100. */
      most?: number | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: ScannedMotifs;
  };
  /** Measures conditioning and crosstalk between one driver and every other gene. */
  contextPairs: {
    inputs: {
      cohort: Handle<'Cohort'>;
      driver: string;
      state: GeneState;
    };
    options: {
      /** How far from its usual level a gene counts as high or low. Default: 2. */
      foldChange?: number | undefined;
      /** The largest share of a driver's samples in which a passenger may fail to follow it. Default: 0.1. */
      conditioning?: number | undefined;
      /** The largest share of the other samples in which a passenger may be in the same state. Default: 0.3. */
      crosstalk?: number | undefined;
      /** The share of all samples that a context must hold. Default: 0.05. */
      minShare?: number | undefined;
      /** Two or three genes that move together are mostly paralogues. Default: 4. */
      minGenes?: number | undefined;
      /** Takes the place of the fold change on z-scores. Default: 1. */
      deviations?: number | undefined;
      /** Set it to 10 if the values are log10 ratios. Default: 2. */
      logBase?: number | undefined;
      /** What each gene's change is measured from; zero suits ratios to a control. Default: "median". */
      reference?: "median" | "mean" | "zero" | undefined;
      /** Leaves out genes whose log2 values vary less than this. Default: 0.14. */
      minVariance?: number | undefined;
      /** Lets genes at their usual level be drivers and passengers too, as in the paper. Default: false. */
      unchanged?: boolean | undefined;
      /** The share of all samples that a driver must hold; by default that of the smallest context. */
      minDriverShare?: number | null | undefined;
      /** A driver and a passenger must overlap with a p-value below this. Default: 0.05. */
      pairP?: number | undefined;
      /** The share of the kept motifs that may be due to chance. Default: 0.05. */
      fdr?: number | undefined;
      /** The most random sample sets that a motif is compared with. Default: 10000. */
      permutations?: number | undefined;
      /** Higher values split the motifs into more and smaller contexts. Default: 3. */
      inflation?: number | undefined;
      /** The weighted share of a context's motifs that a sample must be in. Default: 0.7. */
      likelihood?: number | undefined;
      /** The paper's K, which sets how a motif's size affects its weight. Default: 2. */
      specificity?: number | undefined;
      /** Folds a context into a better one that it nearly repeats. Default: true. */
      merge?: boolean | undefined;
      /** How many of the best contexts are reported. Default: 100. */
      most?: number | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: DriverPairs;
  };
  /** Finds how often each context recurs when samples are left out. */
  contextStability: {
    inputs: {
      cohort: Handle<'Cohort'>;
    };
    options: {
      /** How often to repeat the analysis with a fifth of the samples left out. Default: 20. */
      resamples?: number | undefined;
      /** The Jaccard index of samples at which a finding counts as found again. Default: 0.7. */
      overlap?: number | undefined;
      /** Repeats the whole analysis in each resample, even where the method has a lighter search for that. Default: false. */
      wholeSearch?: boolean | undefined;
      /** How far from its usual level a gene counts as high or low. Default: 2. */
      foldChange?: number | undefined;
      /** The largest share of a driver's samples in which a passenger may fail to follow it. Default: 0.1. */
      conditioning?: number | undefined;
      /** The largest share of the other samples in which a passenger may be in the same state. Default: 0.3. */
      crosstalk?: number | undefined;
      /** The share of all samples that a context must hold. Default: 0.05. */
      minShare?: number | undefined;
      /** Two or three genes that move together are mostly paralogues. Default: 4. */
      minGenes?: number | undefined;
      /** Takes the place of the fold change on z-scores. Default: 1. */
      deviations?: number | undefined;
      /** Set it to 10 if the values are log10 ratios. Default: 2. */
      logBase?: number | undefined;
      /** What each gene's change is measured from; zero suits ratios to a control. Default: "median". */
      reference?: "median" | "mean" | "zero" | undefined;
      /** Leaves out genes whose log2 values vary less than this. Default: 0.14. */
      minVariance?: number | undefined;
      /** Lets genes at their usual level be drivers and passengers too, as in the paper. Default: false. */
      unchanged?: boolean | undefined;
      /** The share of all samples that a driver must hold; by default that of the smallest context. */
      minDriverShare?: number | null | undefined;
      /** A driver and a passenger must overlap with a p-value below this. Default: 0.05. */
      pairP?: number | undefined;
      /** The share of the kept motifs that may be due to chance. Default: 0.05. */
      fdr?: number | undefined;
      /** The most random sample sets that a motif is compared with. Default: 10000. */
      permutations?: number | undefined;
      /** Higher values split the motifs into more and smaller contexts. Default: 3. */
      inflation?: number | undefined;
      /** The weighted share of a context's motifs that a sample must be in. Default: 0.7. */
      likelihood?: number | undefined;
      /** The paper's K, which sets how a motif's size affects its weight. Default: 2. */
      specificity?: number | undefined;
      /** Folds a context into a better one that it nearly repeats. Default: true. */
      merge?: boolean | undefined;
      /** How many of the best contexts are reported. Default: 100. */
      most?: number | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: FindingStability;
  };
  /** Tabulates each context's samples, genes, and enriched markers and subtypes. */
  contextSummary: {
    inputs: {
      clinical: Handle<'Table'>;
      groups?: GivenGroup[] | undefined;
      subtypes?: GivenGroup[] | undefined;
    };
    options: {
      /** A clinical column whose values are the groups. */
      by?: string | null | undefined;
      /** The variables to test; by default all suitable clinical columns. Default: []. */
      columns?: string[] | undefined;
      /** The overview marks what falls below this. Default: 0.05. */
      significance?: number | undefined;
      /** Mark by false discovery rate, not by plain p-value. Default: true. */
      adjust?: boolean | undefined;
      /** Storey's method estimates the share of true nulls. Default: "benjamini-hochberg". */
      correction?: "benjamini-hochberg" | "storey" | undefined;
      /** Puts groups and features with like patterns side by side. Default: true. */
      cluster?: boolean | undefined;
    };
    result: ContextSummary;
  };
  /** Finds groups of samples in which a network of genes is switched high or low together. */
  contexts: {
    inputs: {
      cohort: Handle<'Cohort'>;
    };
    options: {
      /** How far from its usual level a gene counts as high or low. Default: 2. */
      foldChange?: number | undefined;
      /** The largest share of a driver's samples in which a passenger may fail to follow it. Default: 0.1. */
      conditioning?: number | undefined;
      /** The largest share of the other samples in which a passenger may be in the same state. Default: 0.3. */
      crosstalk?: number | undefined;
      /** The share of all samples that a context must hold. Default: 0.05. */
      minShare?: number | undefined;
      /** Two or three genes that move together are mostly paralogues. Default: 4. */
      minGenes?: number | undefined;
      /** Takes the place of the fold change on z-scores. Default: 1. */
      deviations?: number | undefined;
      /** Set it to 10 if the values are log10 ratios. Default: 2. */
      logBase?: number | undefined;
      /** What each gene's change is measured from; zero suits ratios to a control. Default: "median". */
      reference?: "median" | "mean" | "zero" | undefined;
      /** Leaves out genes whose log2 values vary less than this. Default: 0.14. */
      minVariance?: number | undefined;
      /** Lets genes at their usual level be drivers and passengers too, as in the paper. Default: false. */
      unchanged?: boolean | undefined;
      /** The share of all samples that a driver must hold; by default that of the smallest context. */
      minDriverShare?: number | null | undefined;
      /** A driver and a passenger must overlap with a p-value below this. Default: 0.05. */
      pairP?: number | undefined;
      /** The share of the kept motifs that may be due to chance. Default: 0.05. */
      fdr?: number | undefined;
      /** The most random sample sets that a motif is compared with. Default: 10000. */
      permutations?: number | undefined;
      /** Higher values split the motifs into more and smaller contexts. Default: 3. */
      inflation?: number | undefined;
      /** The weighted share of a context's motifs that a sample must be in. Default: 0.7. */
      likelihood?: number | undefined;
      /** The paper's K, which sets how a motif's size affects its weight. Default: 2. */
      specificity?: number | undefined;
      /** Folds a context into a better one that it nearly repeats. Default: true. */
      merge?: boolean | undefined;
      /** How many of the best contexts are reported. Default: 100. */
      most?: number | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: Contexts;
  };
  /** Tests what groups or a variable add to covariates, by a Cox model. */
  cox: {
    inputs: {
      clinical: Handle<'Table'>;
      groups?: GivenGroup[] | undefined;
      cohort?: Handle<'Cohort'> | null | undefined;
      variables?: GivenVariableSet[] | undefined;
    };
    options: {
      /** The variable to test, in place of groups: a column, a gene, a signature or a score. */
      by?: string | null | undefined;
      /** Variables to adjust for; numbers count as measurements. Default: []. */
      covariates?: string[] | undefined;
      /** Covariates whose numbers are codes, such as grade. Default: []. */
      categories?: string[] | undefined;
      /** Tests whether the effect depends on these, such as a treatment. Default: []. */
      interactions?: string[] | undefined;
      /** Turns the tested number into groups; it stays a number if left out. */
      cut?: "median" | "tertiles" | "quartiles" | "best" | null | undefined;
      /** Values at which to cut the tested number. Default: []. */
      cutAt?: number[] | undefined;
      /** Levels to compare with, such as ER=pos; the first by default. Default: []. */
      references?: string[] | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
      /** Each level gets its own baseline hazard. Default: []. */
      strata?: string[] | undefined;
      /** The column of follow-up times, or of dates; found from the table if left out. */
      time?: string | null | undefined;
      /** The column that says whether the event was seen; found from the table if left out. */
      event?: string | null | undefined;
      /** Needed only where the event column is not understood. Default: []. */
      eventValues?: string[] | undefined;
      /** Needed only where the event column is not understood. Default: []. */
      censoredValues?: string[] | undefined;
      /** The column of censored patients' times, where the time column has those of events only. */
      lastContact?: string | null | undefined;
      /** Where times are dates, the column of dates at which follow-up began. */
      startDate?: string | null | undefined;
      /** Needed only where no date shows whether the day or the month comes first. */
      dateOrder?: "day-first" | "month-first" | null | undefined;
      /** Goes on although times are missing mostly for one status, which biases the result. Default: false. */
      allowMissingTimes?: boolean | undefined;
      /** The level of all intervals. Default: 0.95. */
      confidence?: number | undefined;
      /** How events at the same time are treated. Default: "efron". */
      ties?: "efron" | "breslow" | undefined;
    };
    result: CoxResult;
  };
  /** Finds each sample's activities of pathways, or its fractions of cell types. */
  decompose: {
    inputs: {
      cohort: Handle<'Cohort'>;
      components?: Handle<'Cohort'> | null | undefined;
      geneSets?: Handle<'GeneSets'> | null | undefined;
      perturbations?: Handle<'Cohort'> | null | undefined;
      classes?: Handle<'Table'> | null | undefined;
    };
    options: {
      /** U: any weights. P: none negative. S: none negative, summing to 1. L: the lasso, which keeps a few, none negative. Signed: the lasso with either sign. Default: "L". */
      variant?: "U" | "P" | "S" | "L" | "signed" | undefined;
      /** Keep at most this many components in each sample. */
      nonZero?: number | null | undefined;
      /** The paper's penalty: lambda times the sum of the weights, squared. */
      lambda?: number | null | undefined;
      /** The true lasso's penalty: mu times the sum of the weights. */
      mu?: number | null | undefined;
      /** Lambda at 15% of the genes (usual for perturbations), or each sample's best BIC (usual otherwise). */
      penaltyRule?: "paper" | "bic" | null | undefined;
      /** How samples are made comparable with the components; chosen from the data unless set. */
      normalise?: "none" | "linear" | "median" | "z-score" | "panel" | "within-sample" | null | undefined;
      /** Names of the components, gene sets or classes to keep. Default: []. */
      only?: string[] | undefined;
      /** How many of each class's most telling genes are used. Default: 70. */
      topGenes?: number | undefined;
      /** The column of the class table that names the perturbations. */
      classColumn?: string | null | undefined;
      /** Gene sets with fewer genes in the cohort are left out. Default: 1. */
      minGenes?: number | undefined;
      /** By the label that beats chance; or by the weights: in whichever way suits them, by their pattern, by a single non-zero one, by the largest, or one group for each component. Default: "label". */
      grouping?: "label" | "weights" | "pattern" | "single" | "largest" | "component" | undefined;
      /** Whether a reference of levels is in the cohort's units, which decides how "other" is measured; chosen from the data unless set. */
      units?: "shared" | "different" | null | undefined;
      /** Without them, groups go by the weights. Default: true. */
      estimates?: boolean | undefined;
      /** Also fit the variant's weights, which is slow on thousands of sets. Default: true. */
      weights?: boolean | undefined;
      /** Also return every knot of every sample's lasso path. Default: false. */
      paths?: boolean | undefined;
    };
    result: Decomposition;
  };
  /** Lists a table's survival endpoints, and what the values of an event column are taken to mean. */
  endpoints: {
    inputs: {
      clinical: Handle<'Table'>;
    };
    options: {
      /** The time column, if one has been chosen. */
      time?: string | null | undefined;
      /** The event column to read; that of the first endpoint if left out. */
      event?: string | null | undefined;
    };
    result: FoundEndpoints;
  };
  /** Finds the gene sets that are higher or lower in each group. */
  enrich: {
    inputs: {
      cohort: Handle<'Cohort'>;
      geneSets?: Handle<'GeneSets'> | null | undefined;
      overlapWith?: string[] | null | undefined;
      groups?: GivenGroup[] | undefined;
      genes?: Handle<'GeneSets'> | null | undefined;
      universe?: string[] | null | undefined;
      query?: string[] | null | undefined;
      variables?: GivenVariableSet[] | undefined;
    };
    options: {
      /** Over-representation among each group's genes (its markers if it has none), or among its markers; or camera, which ranks all genes. Default: "genes". */
      method?: "genes" | "markers" | "camera" | undefined;
      /** A clinical column whose values are the groups. */
      by?: string | null | undefined;
      /** The one group to test; by default all. */
      group?: string | null | undefined;
      /** The most sets listed for each group, in each direction. Default: 25. */
      top?: number | undefined;
      /** For gene sets, and for any markers that are taken. Default: 0.05. */
      fdr?: number | undefined;
      /** Genes a set needs in the cohort: 5 in a database of over 100 sets, else 1. */
      minSize?: number | null | undefined;
      /** Larger sets are not tested: 500 in a database of over 100 sets, else no limit. */
      maxSize?: number | null | undefined;
      /** The group to compare with; by default everyone else. */
      against?: string | null | undefined;
      /** Variables whose effects are taken out, such as batch or age. Default: []. */
      covariates?: string[] | undefined;
      /** By default, where patients have a sample in both groups. If off, all samples count as independent. */
      paired?: boolean | null | undefined;
      /** For read counts: weighs each value by its precision, as voom does. Default: true. */
      voom?: boolean | undefined;
      /** Between the means; on a log2 scale, 1 is two-fold. Default: 0. */
      minDifference?: number | undefined;
      /** The difference in standard deviations: 0.8 for groups drawn from expression, else 0. */
      minEffect?: number | null | undefined;
      /** In a group of 30 or fewer, leaves out genes that shuffled groups give too often. Default: true. */
      shuffle?: boolean | undefined;
      /** What camera assumes within every set. Default: 0.01. */
      correlation?: number | undefined;
      /** Gives camera each set's own instead, which is very cautious in large cohorts. Default: false. */
      estimateCorrelation?: boolean | undefined;
      /** A set must also differ by more than it varies between samples. Without this, shuffled groups give many sets. Default: true. */
      confirm?: boolean | undefined;
    };
    result: EnrichmentResult;
  };
  /** Finds the order in which components enter the lasso, for each subgroup. */
  entryOrder: {
    inputs: {
      cohort: Handle<'Cohort'>;
      components?: Handle<'Cohort'> | null | undefined;
      geneSets?: Handle<'GeneSets'> | null | undefined;
      perturbations?: Handle<'Cohort'> | null | undefined;
      classes?: Handle<'Table'> | null | undefined;
      groups?: GivenGroup[] | undefined;
    };
    options: {
      /** A clinical column; each of its levels gets its own map. */
      by?: string | null | undefined;
      /** How many of each sample's first components are listed. Default: 4. */
      depth?: number | undefined;
      /** How samples are made comparable with the components; chosen from the data unless set. */
      normalise?: "none" | "linear" | "median" | "z-score" | "panel" | "within-sample" | null | undefined;
      /** Names of the components, gene sets or classes to keep. Default: []. */
      only?: string[] | undefined;
      /** How many of each class's most telling genes are used. Default: 70. */
      topGenes?: number | undefined;
      /** The column of the class table that names the perturbations. */
      classColumn?: string | null | undefined;
      /** Gene sets with fewer genes in the cohort are left out. Default: 1. */
      minGenes?: number | undefined;
    };
    result: EntryOrder;
  };
  /** Makes a group of the samples that meet conditions on any variables. */
  filter: {
    inputs: {
      clinical: Handle<'Table'>;
      cohort?: Handle<'Cohort'> | null | undefined;
      variables?: GivenVariableSet[] | undefined;
    };
    options: {
      /** Such as "ER = pos", "age >= 50", "MKI67 > median" or "subtype != LumA | LumB". Default: []. */
      where?: string[] | undefined;
      /** Whether a sample must meet all the conditions, or any one. Default: "all". */
      match?: "all" | "any" | undefined;
      /** What to call the group; by default its conditions. */
      name?: string | null | undefined;
    };
    result: FilteredSamples;
  };
  /** Looks genes up in a cohort, by any of their names. */
  findGenes: {
    inputs: {
      cohort: Handle<'Cohort'>;
      names?: string[] | undefined;
    };
    options: Record<string, never>;
    result: FoundGenes;
  };
  /** Lists what the cohort is made of: its distinct programmes, named, ranked and scored. */
  findings: {
    inputs: {
      cohort: Handle<'Cohort'>;
      biclusters?: Group[] | null | undefined;
      contexts?: Group[] | null | undefined;
      hallmarkSets?: Handle<'GeneSets'> | null | undefined;
      positionalSets?: Handle<'GeneSets'> | null | undefined;
      cellMarkers?: Handle<'GeneSets'> | null | undefined;
      names?: Record<string, string> | undefined;
    };
    options: {
      /** How many of the most telling findings are reported. Default: 15. */
      most?: number | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
      /** The column of follow-up times, or of dates; found from the table if left out. */
      time?: string | null | undefined;
      /** The column that says whether the event was seen; found from the table if left out. */
      event?: string | null | undefined;
      /** Needed only where the event column is not understood. Default: []. */
      eventValues?: string[] | undefined;
      /** Needed only where the event column is not understood. Default: []. */
      censoredValues?: string[] | undefined;
      /** The column of censored patients' times, where the time column has those of events only. */
      lastContact?: string | null | undefined;
      /** Where times are dates, the column of dates at which follow-up began. */
      startDate?: string | null | undefined;
      /** Needed only where no date shows whether the day or the month comes first. */
      dateOrder?: "day-first" | "month-first" | null | undefined;
      /** Goes on although times are missing mostly for one status, which biases the result. Default: false. */
      allowMissingTimes?: boolean | undefined;
      /** The level of all intervals. Default: 0.95. */
      confidence?: number | undefined;
    };
    result: Findings;
  };
  /** Freezes biclusters, contexts or other groups as a model that holds no patient data. */
  freeze: {
    inputs: {
      cohort: Handle<'Cohort'>;
      groups?: GivenGroup[] | undefined;
    };
    options: {
      /** What to run, with its defaults, if no groups are given. Default: "biclusters". */
      analysis?: "biclusters" | "contexts" | "partitions" | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: ModelFile;
  };
  /** Freezes a decomposition as a model that holds no patient data. */
  freezeDecomposition: {
    inputs: {
      cohort: Handle<'Cohort'>;
      components?: Handle<'Cohort'> | null | undefined;
      geneSets?: Handle<'GeneSets'> | null | undefined;
      perturbations?: Handle<'Cohort'> | null | undefined;
      classes?: Handle<'Table'> | null | undefined;
    };
    options: {
      /** U: any weights. P: none negative. S: none negative, summing to 1. L: the lasso, which keeps a few, none negative. Signed: the lasso with either sign. Default: "L". */
      variant?: "U" | "P" | "S" | "L" | "signed" | undefined;
      /** Keep at most this many components in each sample. */
      nonZero?: number | null | undefined;
      /** The paper's penalty: lambda times the sum of the weights, squared. */
      lambda?: number | null | undefined;
      /** The true lasso's penalty: mu times the sum of the weights. */
      mu?: number | null | undefined;
      /** Lambda at 15% of the genes (usual for perturbations), or each sample's best BIC (usual otherwise). */
      penaltyRule?: "paper" | "bic" | null | undefined;
      /** How samples are made comparable with the components; chosen from the data unless set. */
      normalise?: "none" | "linear" | "median" | "z-score" | "panel" | "within-sample" | null | undefined;
      /** Names of the components, gene sets or classes to keep. Default: []. */
      only?: string[] | undefined;
      /** How many of each class's most telling genes are used. Default: 70. */
      topGenes?: number | undefined;
      /** The column of the class table that names the perturbations. */
      classColumn?: string | null | undefined;
      /** Gene sets with fewer genes in the cohort are left out. Default: 1. */
      minGenes?: number | undefined;
      /** By the label that beats chance; or by the weights: in whichever way suits them, by their pattern, by a single non-zero one, by the largest, or one group for each component. Default: "label". */
      grouping?: "label" | "weights" | "pattern" | "single" | "largest" | "component" | undefined;
      /** Whether a reference of levels is in the cohort's units, which decides how "other" is measured; chosen from the data unless set. */
      units?: "shared" | "different" | null | undefined;
      /** Without them, groups go by the weights. Default: true. */
      estimates?: boolean | undefined;
      /** Also fit the variant's weights, which is slow on thousands of sets. Default: true. */
      weights?: boolean | undefined;
      /** Also return every knot of every sample's lasso path. Default: false. */
      paths?: boolean | undefined;
    };
    result: ModelFile;
  };
  /** Compares one gene across groups. */
  geneByGroup: {
    inputs: {
      cohort: Handle<'Cohort'>;
      groups?: GivenGroup[] | undefined;
      variables?: GivenVariableSet[] | undefined;
    };
    options: {
      /** The gene to look at. Default: "". */
      gene?: string | undefined;
      /** A clinical column whose values are the groups. */
      by?: string | null | undefined;
    };
    result: GeneByGroup;
  };
  /** Gives the built-in table of gene names. */
  geneDirectory: {
    inputs: Record<string, never>;
    options: Record<string, never>;
    result: KeptDirectory;
  };
  /** Orders genes and samples for a heatmap: clustered, split into groups or sorted. */
  heatmap: {
    inputs: {
      cohort: Handle<'Cohort'>;
      groups?: GivenGroup[] | undefined;
      variables?: GivenVariableSet[] | undefined;
    };
    options: {
      /** How many genes to show, where no genes are listed. Default: 1000. */
      top?: number | undefined;
      /** Gene names to show in place of the most variable ones. Default: []. */
      genes?: string[] | undefined;
      /** A variable whose levels, or halves, are set apart by gaps. */
      by?: string | null | undefined;
      /** Variables, first key first; "age descending" reverses one. Default: []. */
      sortBy?: string[] | undefined;
      /** Variables to show above the cells. */
      tracks?: string[] | null | undefined;
      /** Genes to show beside the others. Default: []. */
      extraGenes?: string[] | undefined;
      /** How each gene is scaled across the cohort before colouring. Default: "z-score". */
      scaling?: "z-score" | "centred" | "none" | undefined;
      /** By hierarchical clustering, along the main trend, or as given. Default: "clustered". */
      geneOrder?: "clustered" | "gradient" | "given" | undefined;
      /** By hierarchical clustering, along the main trend, or as given. Default: "clustered". */
      sampleOrder?: "clustered" | "gradient" | "given" | undefined;
      /** Correlation compares shapes; Euclidean compares levels too. Default: "correlation". */
      distance?: "correlation" | "euclidean" | undefined;
      /** Clusters are as far apart as their average pair, or their farthest. Default: "average". */
      linkage?: "average" | "complete" | undefined;
    };
    result: HeatmapLayout;
  };
  /** Copies out part of a heatmap, averaged into bins. */
  heatmapTile: {
    inputs: {
      cells: Handle<'HeatmapCells'>;
      rows: GivenBinnedRange;
      columns: GivenBinnedRange;
    };
    options: Record<string, never>;
    result: HeatmapTile;
  };
  /** Shows the genes, samples, values and clinical data as read. */
  inspect: {
    inputs: {
      cohort: Handle<'Cohort'>;
    };
    options: {
      /** Lists every value, gene by gene. Default: false. */
      values?: boolean | undefined;
    };
    result: Inspection;
  };
  /** Records every step of ISA from one seed of samples. */
  isaSteps: {
    inputs: {
      cohort: Handle<'Cohort'>;
      seed?: string[] | undefined;
    };
    options: {
      /** In standard deviations above the mean score. Default: 1.6. */
      geneThreshold?: number | undefined;
      /** In standard deviations above the mean score. Default: 1.6. */
      sampleThreshold?: number | undefined;
      /** Replaces the sample threshold with AP-ISA's for a cluster of this size. */
      share?: number | null | undefined;
    };
    result: IsaSteps;
  };
  /** Joins clinical tables to a cohort, by sample or patient. */
  join: {
    inputs: {
      cohort: Handle<'Cohort'>;
      tables?: Handle<'Table'>[] | undefined;
      tableNames?: string[] | undefined;
    };
    options: {
      /** Never turn the matrix round, even if the clinical ids name its rows. Default: false. */
      keepOrientation?: boolean | undefined;
      /** Where merged files share sample names: for each clinical table in order, the expression file that it describes, or all. Default: []. */
      tableCohorts?: string[] | undefined;
    };
    result: Joined;
  };
  /** Joins tables of samples and of patients. */
  joinTables: {
    inputs: {
      tables?: Handle<'Table'>[] | undefined;
    };
    options: Record<string, never>;
    result: JoinedTables;
  };
  /** Makes one group for each level, or half, of a variable. */
  levels: {
    inputs: {
      clinical: Handle<'Table'>;
      cohort?: Handle<'Cohort'> | null | undefined;
      variables?: GivenVariableSet[] | undefined;
    };
    options: {
      /** Its levels become groups; a number is cut at its median. Default: "". */
      by?: string | undefined;
    };
    result: Levels;
  };
  /** Makes a cohort from values[gene][sample]. */
  makeCohort: {
    inputs: {
      genes?: string[] | undefined;
      samples?: string[] | undefined;
      values?: (number | null)[][] | undefined;
    };
    options: {
      /** What the numbers are. Default: "log". */
      scale?: "counts" | "linear" | "log" | "z-score" | undefined;
    };
    result: MadeCohort;
  };
  /** Finds the genes that differ between two groups, by the moderated t-test. */
  markers: {
    inputs: {
      cohort: Handle<'Cohort'>;
      groups?: GivenGroup[] | undefined;
      variables?: GivenVariableSet[] | undefined;
    };
    options: {
      /** A clinical column whose values are the groups. */
      by?: string | null | undefined;
      /** The group whose markers are wanted; by default the first. */
      group?: string | null | undefined;
      /** The group to compare with; by default everyone else. */
      against?: string | null | undefined;
      /** Variables whose effects are taken out, such as batch or age. Default: []. */
      covariates?: string[] | undefined;
      /** By default, where patients have a sample in both groups. If off, all samples count as independent. */
      paired?: boolean | null | undefined;
      /** For read counts: weighs each value by its precision, as voom does. Default: true. */
      voom?: boolean | undefined;
      /** The share of markers that may be due to chance. Default: 0.05. */
      fdr?: number | undefined;
      /** Between the means; on a log2 scale, 1 is two-fold. Default: 0. */
      minDifference?: number | undefined;
      /** The difference in standard deviations: 0.8 for groups drawn from expression, else 0. */
      minEffect?: number | null | undefined;
      /** In a group of 30 or fewer, leaves out genes that shuffled groups give too often. Default: true. */
      shuffle?: boolean | undefined;
    };
    result: Markers;
  };
  /** Clusters a graph by the flow of a random walk. */
  markovClusters: {
    inputs: {
      nodes: number;
      from?: number[] | undefined;
      to?: number[] | undefined;
      weights?: number[] | undefined;
    };
    options: {
      /** Higher values give more and smaller clusters. Default: 2. */
      inflation?: number | undefined;
      /** How many destinations each node's flow keeps; fewer is faster. Default: 1100. */
      breadth?: number | undefined;
      /** Splits any cluster whose nodes are not joined within it. Default: false. */
      connected?: boolean | undefined;
    };
    result: MarkovClusters;
  };
  /** Records every step of the Markov clustering of a small graph. */
  markovSteps: {
    inputs: {
      nodes: number;
      from?: number[] | undefined;
      to?: number[] | undefined;
      weights?: number[] | undefined;
    };
    options: {
      /** Higher values give more and smaller clusters. Default: 2. */
      inflation?: number | undefined;
      /** How many destinations each node's flow keeps; fewer is faster. Default: 1100. */
      breadth?: number | undefined;
      /** Splits any cluster whose nodes are not joined within it. Default: false. */
      connected?: boolean | undefined;
    };
    result: MarkovSteps;
  };
  /** Merges cohorts on the genes they share. */
  merge: {
    inputs: {
      cohorts?: Handle<'Cohort'>[] | undefined;
      labels?: string[] | undefined;
      directory?: Handle<'GeneDirectory'> | null | undefined;
      probeMap?: Handle<'Table'> | null | undefined;
      ownProbeMaps?: (Handle<'Table'> | null)[] | undefined;
    };
    options: {
      /** Converts counts to log-CPM and linear values to log2; never done twice. Default: true. */
      log?: boolean | undefined;
      /** TMM drops genes with few reads and allows for composition; CPM only divides by each total. Default: "tmm". */
      counts?: "tmm" | "cpm" | undefined;
      /** Keeps the genes that are expressed in a group of so many samples; 0 keeps all. By default 3 to 10, by the cohort's size. */
      smallestGroup?: number | null | undefined;
      /** Whether samples that a TCGA or TARGET barcode marks as normal tissue are analysed with the tumours. Default: "set-aside". */
      normals?: "set-aside" | "keep" | undefined;
      /** Centres each batch on its medians, or applies ComBat. By default it is ComBat if a batch is named, and for merged files follows from how they differ. Default: "auto". */
      batchCorrection?: "auto" | "none" | "centre" | "combat" | undefined;
      /** The column of batches to correct for; for merged files, the file by default. */
      batch?: string | null | undefined;
      /** Columns whose effects ComBat must keep, such as the subtype. Default: []. */
      protect?: string[] | undefined;
      /** Gives every sample the same distribution of values. Default: false. */
      quantiles?: boolean | undefined;
      /** Subtracts each gene's mean or median, or makes z-scores. */
      centreGenes?: "none" | "mean" | "median" | "z-score" | null | undefined;
      /** Centres each cohort or batch of this column on its own. */
      within?: string | null | undefined;
      /** Keeps only so many genes. */
      keepTopGenes?: number | null | undefined;
      /** Drops the genes that vary less than this. Default: 0. */
      dropVarianceBelow?: number | undefined;
      /** Drops the genes missing in more than this share of samples. Default: 1. */
      dropMissingAbove?: number | undefined;
      /** Replaces each by the gene's median. Default: false. */
      impute?: boolean | undefined;
      /** The clinical column that picks the samples to keep. */
      subsetBy?: string | null | undefined;
      /** The values of that column to keep; by default any but missing. Default: []. */
      subsetLevels?: string[] | undefined;
      /** How a probe map turns several probes into one gene. Default: "highest-variance". */
      probes?: "highest-variance" | "correlated-median" | undefined;
      /** The Spearman correlation at which probes agree. Default: 0.8. */
      probeCorrelation?: number | undefined;
      /** Shows Ensembl and Entrez ids as they are, not as symbols. Default: false. */
      keepIds?: boolean | undefined;
      /** Replaces Ensembl ids, Entrez ids and retired symbols. Default: false. */
      currentSymbols?: boolean | undefined;
      /** Where merged files share sample names: for each clinical table in order, the expression file that it describes, or all. Default: []. */
      tableCohorts?: string[] | undefined;
    };
    result: Merged;
  };
  /** Compares each group's methylation with the rest, by gene region. */
  methylation: {
    inputs: {
      cohort?: Handle<'Cohort'> | null | undefined;
      methylation: Handle<'Cohort'>;
      manifest?: Handle<'Table'> | null | undefined;
      clinical?: Handle<'Table'> | null | undefined;
      groups?: GivenGroup[] | undefined;
    };
    options: {
      /** A clinical column whose values are the groups. */
      by?: string | null | undefined;
    };
    result: MethylationResult;
  };
  /** Names each group after the biology of its first genes, and gives the evidence. */
  nameGroups: {
    inputs: {
      cohort: Handle<'Cohort'>;
      groups?: GivenGroup[] | undefined;
      hallmarkSets?: Handle<'GeneSets'> | null | undefined;
      positionalSets?: Handle<'GeneSets'> | null | undefined;
      cellMarkers?: Handle<'GeneSets'> | null | undefined;
    };
    options: Record<string, never>;
    result: GroupNames;
  };
  /** Calls subtypes from lists of marker genes, one gene set for each class. */
  nearestTemplate: {
    inputs: {
      cohort: Handle<'Cohort'>;
      geneSets: Handle<'GeneSets'>;
    };
    options: {
      /** A sample that is no nearer to a template than random genes are gets no call. Default: 0.05. */
      fdr?: number | undefined;
      /** How many random sets of genes each sample is compared with. Default: 1000. */
      draws?: number | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: TemplateCalls;
  };
  /** Finds how often each class of the best partition recurs when samples are left out. */
  partitionStability: {
    inputs: {
      cohort: Handle<'Cohort'>;
    };
    options: {
      /** How often to repeat the analysis with a fifth of the samples left out. Default: 20. */
      resamples?: number | undefined;
      /** The Jaccard index of samples at which a finding counts as found again. Default: 0.7. */
      overlap?: number | undefined;
      /** Repeats the whole analysis in each resample, even where the method has a lighter search for that. Default: false. */
      wholeSearch?: boolean | undefined;
      /** How many classes to make. By default the data decide, and may give none. */
      clusters?: number | null | undefined;
      /** Variables whose effect is removed first, such as a batch or a finding's score. Default: []. */
      setAside?: string[] | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: FindingStability;
  };
  /** Gives each sample one label, in up to three distinct ways, if the cohort has classes. */
  partitions: {
    inputs: {
      cohort: Handle<'Cohort'>;
      variables?: GivenVariableSet[] | undefined;
      hallmarkSets?: Handle<'GeneSets'> | null | undefined;
      positionalSets?: Handle<'GeneSets'> | null | undefined;
      cellMarkers?: Handle<'GeneSets'> | null | undefined;
    };
    options: {
      /** How many classes to make. By default the data decide, and may give none. */
      clusters?: number | null | undefined;
      /** Variables whose effect is removed first, such as a batch or a finding's score. Default: []. */
      setAside?: string[] | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: Partitions;
  };
  /** Finds the principal components, and the clinical columns that they follow. */
  pca: {
    inputs: {
      cohort: Handle<'Cohort'>;
    };
    options: {
      /** How many genes the principal components are made from. Default: 2000. */
      top?: number | undefined;
      /** How many principal components to find. Default: 10. */
      components?: number | undefined;
    };
    result: CohortComponents;
  };
  /** Puts collections of gene sets together. */
  poolGeneSets: {
    inputs: {
      collections?: Handle<'GeneSets'>[] | undefined;
    };
    options: Record<string, never>;
    result: PooledGeneSets;
  };
  /** Transforms, filters and centres a cohort. */
  prepare: {
    inputs: {
      cohort: Handle<'Cohort'>;
      directory?: Handle<'GeneDirectory'> | null | undefined;
      probeMap?: Handle<'Table'> | null | undefined;
      geneList?: Handle<'GeneSets'> | null | undefined;
      sampleList?: Handle<'Table'> | null | undefined;
    };
    options: {
      /** Converts counts to log-CPM and linear values to log2; never done twice. Default: true. */
      log?: boolean | undefined;
      /** TMM drops genes with few reads and allows for composition; CPM only divides by each total. Default: "tmm". */
      counts?: "tmm" | "cpm" | undefined;
      /** Keeps the genes that are expressed in a group of so many samples; 0 keeps all. By default 3 to 10, by the cohort's size. */
      smallestGroup?: number | null | undefined;
      /** Whether samples that a TCGA or TARGET barcode marks as normal tissue are analysed with the tumours. Default: "set-aside". */
      normals?: "set-aside" | "keep" | undefined;
      /** Centres each batch on its medians, or applies ComBat. By default it is ComBat if a batch is named, and for merged files follows from how they differ. Default: "auto". */
      batchCorrection?: "auto" | "none" | "centre" | "combat" | undefined;
      /** The column of batches to correct for; for merged files, the file by default. */
      batch?: string | null | undefined;
      /** Columns whose effects ComBat must keep, such as the subtype. Default: []. */
      protect?: string[] | undefined;
      /** Gives every sample the same distribution of values. Default: false. */
      quantiles?: boolean | undefined;
      /** Subtracts each gene's mean or median, or makes z-scores. */
      centreGenes?: "none" | "mean" | "median" | "z-score" | null | undefined;
      /** Centres each cohort or batch of this column on its own. */
      within?: string | null | undefined;
      /** Keeps only so many genes. */
      keepTopGenes?: number | null | undefined;
      /** Drops the genes that vary less than this. Default: 0. */
      dropVarianceBelow?: number | undefined;
      /** Drops the genes missing in more than this share of samples. Default: 1. */
      dropMissingAbove?: number | undefined;
      /** Replaces each by the gene's median. Default: false. */
      impute?: boolean | undefined;
      /** The clinical column that picks the samples to keep. */
      subsetBy?: string | null | undefined;
      /** The values of that column to keep; by default any but missing. Default: []. */
      subsetLevels?: string[] | undefined;
      /** How a probe map turns several probes into one gene. Default: "highest-variance". */
      probes?: "highest-variance" | "correlated-median" | undefined;
      /** The Spearman correlation at which probes agree. Default: 0.8. */
      probeCorrelation?: number | undefined;
      /** Shows Ensembl and Entrez ids as they are, not as symbols. Default: false. */
      keepIds?: boolean | undefined;
      /** Replaces Ensembl ids, Entrez ids and retired symbols. Default: false. */
      currentSymbols?: boolean | undefined;
      /** Where merged files share sample names: for each clinical table in order, the expression file that it describes, or all. Default: []. */
      tableCohorts?: string[] | undefined;
    };
    result: Prepared;
  };
  /** Checks the samples: distributions, missing values, outliers and batch effects. */
  quality: {
    inputs: {
      cohort: Handle<'Cohort'>;
    };
    options: {
      /** How many genes the principal components are made from. Default: 2000. */
      top?: number | undefined;
      /** How many principal components to find. Default: 10. */
      components?: number | undefined;
      /** How many robust standard deviations make a sample unusual. Default: 5. */
      outlierLimit?: number | undefined;
    };
    result: Quality;
  };
  /** Reads a matrix, a table or gene sets. */
  read: {
    inputs: {
      name: string;
      text: string;
      directory?: Handle<'GeneDirectory'> | null | undefined;
    };
    options: {
      /** Whether the file is a matrix of numbers, a table or gene sets. */
      as?: "matrix" | "table" | "gene-sets" | null | undefined;
      /** Whether a row of a matrix is a gene, a sample or one value. */
      orientation?: "genes-in-rows" | "samples-in-rows" | "long" | null | undefined;
      /** What the numbers of a matrix are; log is to base 2. */
      scale?: "counts" | "linear" | "log" | "z-score" | "log10" | "ln" | null | undefined;
      /** Which to read, where a sample has several, such as counts and TPM. */
      measure?: string | null | undefined;
      /** What to do with columns that are unlike the samples. */
      straySamples?: "set-aside" | "keep" | "keep-all" | null | undefined;
      /** What to do with rows that are unlike the genes. */
      strayGenes?: "set-aside" | "keep" | "keep-all" | null | undefined;
      /** Whether a CLS file's first class is label 0, or the first label. */
      classOrder?: "number" | "appearance" | null | undefined;
      /** The file to read from an archive or folder. */
      member?: string | null | undefined;
      /** Further genes to take from a large file of mutations or copy-number calls. Default: []. */
      alterationGenes?: string[] | undefined;
      /** The column that names each row. */
      idColumn?: string | null | undefined;
      /** Columns of a matrix that are not samples. */
      annotationColumns?: string[] | null | undefined;
      /** The line that holds the column names; 0 if there is none. */
      headerRow?: number | null | undefined;
      /** What stands between the cells of a row. */
      separator?: "tab" | "comma" | "semicolon" | "bar" | "space" | null | undefined;
      /** What stands before the decimals of a number. */
      decimalMark?: "point" | "comma" | null | undefined;
      /** The sheet of an Excel workbook; by default the largest. */
      sheet?: string | null | undefined;
      /** Keeps the numbers and probes of a matrix that will not be prepared. Default: false. */
      asWritten?: boolean | undefined;
      /** Only says what the file is, from its first lines. Default: false. */
      glance?: boolean | undefined;
    };
    result: FileContents;
  };
  /** Sets two variables against each other, with the test that fits them. */
  relate: {
    inputs: {
      clinical: Handle<'Table'>;
      cohort?: Handle<'Cohort'> | null | undefined;
      variables?: GivenVariableSet[] | undefined;
    };
    options: {
      /** A column, a gene, a signature or a score. Default: "". */
      x?: string | undefined;
      /** Any other variable. Default: "". */
      y?: string | undefined;
    };
    result: Relation;
  };
  /** Tests groups or a variable against a response, by logistic regression. */
  response: {
    inputs: {
      clinical: Handle<'Table'>;
      groups?: GivenGroup[] | undefined;
      cohort?: Handle<'Cohort'> | null | undefined;
      variables?: GivenVariableSet[] | undefined;
    };
    options: {
      /** The column that says whether each patient responded. */
      response?: string | null | undefined;
      /** By default yes, 1, responder, CR, PR, pCR and the like. Default: []. */
      responseValues?: string[] | undefined;
      /** The variable to test, in place of groups: a column, a gene, a signature or a score. */
      by?: string | null | undefined;
      /** Variables to adjust for; numbers count as measurements. Default: []. */
      covariates?: string[] | undefined;
      /** Covariates whose numbers are codes, such as grade. Default: []. */
      categories?: string[] | undefined;
      /** Tests whether the effect depends on these, such as a treatment. Default: []. */
      interactions?: string[] | undefined;
      /** Turns the tested number into groups; it stays a number if left out. */
      cut?: "median" | "tertiles" | "quartiles" | "best" | null | undefined;
      /** Values at which to cut the tested number. Default: []. */
      cutAt?: number[] | undefined;
      /** Levels to compare with, such as ER=pos; the first by default. Default: []. */
      references?: string[] | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
      /** The level of all intervals. Default: 0.95. */
      confidence?: number | undefined;
    };
    result: ResponseResult;
  };
  /** Builds a lasso model of survival or a response, and judges it on patients left out. */
  risk: {
    inputs: {
      clinical: Handle<'Table'>;
      cohort?: Handle<'Cohort'> | null | undefined;
      variables?: GivenVariableSet[] | undefined;
    };
    options: {
      /** The genes, or the activities and scores of other analyses; the latter if any are given. */
      among?: "genes" | "variables" | null | undefined;
      /** Names of the genes or variables to use, between commas; all by default. Default: []. */
      only?: string[] | undefined;
      /** Variables to adjust for; numbers count as measurements. Default: []. */
      covariates?: string[] | undefined;
      /** Covariates whose numbers are codes, such as grade. Default: []. */
      categories?: string[] | undefined;
      /** The column of follow-up times, or of dates; found from the table if left out. */
      time?: string | null | undefined;
      /** The column that says whether the event was seen; found from the table if left out. */
      event?: string | null | undefined;
      /** Needed only where the event column is not understood. Default: []. */
      eventValues?: string[] | undefined;
      /** Needed only where the event column is not understood. Default: []. */
      censoredValues?: string[] | undefined;
      /** The column of censored patients' times, where the time column has those of events only. */
      lastContact?: string | null | undefined;
      /** Where times are dates, the column of dates at which follow-up began. */
      startDate?: string | null | undefined;
      /** Needed only where no date shows whether the day or the month comes first. */
      dateOrder?: "day-first" | "month-first" | null | undefined;
      /** Goes on although times are missing mostly for one status, which biases the result. Default: false. */
      allowMissingTimes?: boolean | undefined;
      /** The level of all intervals. Default: 0.95. */
      confidence?: number | undefined;
      /** The column that says whether each patient responded. */
      response?: string | null | undefined;
      /** By default yes, 1, responder, CR, PR, pCR and the like. Default: []. */
      responseValues?: string[] | undefined;
      /** 1 is the lasso; less mixes in ridge, which keeps correlated genes together. Default: 1. */
      alpha?: number | undefined;
      /** Of both cross-validations: the one that judges, and the one that picks the penalty. Default: 5. */
      folds?: number | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: RiskResult;
  };
  /** Decomposes one sample of a cohort, with its whole path. */
  samplePath: {
    inputs: {
      sources: GivenDecomposeInputs;
      sample: string;
    };
    options: {
      /** U: any weights. P: none negative. S: none negative, summing to 1. L: the lasso, which keeps a few, none negative. Signed: the lasso with either sign. Default: "L". */
      variant?: "U" | "P" | "S" | "L" | "signed" | undefined;
      /** Keep at most this many components in each sample. */
      nonZero?: number | null | undefined;
      /** The paper's penalty: lambda times the sum of the weights, squared. */
      lambda?: number | null | undefined;
      /** The true lasso's penalty: mu times the sum of the weights. */
      mu?: number | null | undefined;
      /** Lambda at 15% of the genes (usual for perturbations), or each sample's best BIC (usual otherwise). */
      penaltyRule?: "paper" | "bic" | null | undefined;
      /** How samples are made comparable with the components; chosen from the data unless set. */
      normalise?: "none" | "linear" | "median" | "z-score" | "panel" | "within-sample" | null | undefined;
      /** Names of the components, gene sets or classes to keep. Default: []. */
      only?: string[] | undefined;
      /** How many of each class's most telling genes are used. Default: 70. */
      topGenes?: number | undefined;
      /** The column of the class table that names the perturbations. */
      classColumn?: string | null | undefined;
      /** Gene sets with fewer genes in the cohort are left out. Default: 1. */
      minGenes?: number | undefined;
      /** By the label that beats chance; or by the weights: in whichever way suits them, by their pattern, by a single non-zero one, by the largest, or one group for each component. Default: "label". */
      grouping?: "label" | "weights" | "pattern" | "single" | "largest" | "component" | undefined;
      /** Whether a reference of levels is in the cohort's units, which decides how "other" is measured; chosen from the data unless set. */
      units?: "shared" | "different" | null | undefined;
      /** Without them, groups go by the weights. Default: true. */
      estimates?: boolean | undefined;
      /** Also fit the variant's weights, which is slow on thousands of sets. Default: true. */
      weights?: boolean | undefined;
      /** Also return every knot of every sample's lasso path. Default: false. */
      paths?: boolean | undefined;
    };
    result: Decomposition;
  };
  /** Gives each sample's value of a variable. */
  sampleTrack: {
    inputs: {
      cohort: Handle<'Cohort'>;
      name: string;
      variables?: GivenVariableSet[] | undefined;
    };
    options: {
      /** Takes the place of the name, where that could mean two things. */
      variable?: string | null | undefined;
    };
    result: Variable;
  };
  /** Tests every gene, activity or score against survival or a response. */
  screen: {
    inputs: {
      clinical: Handle<'Table'>;
      cohort?: Handle<'Cohort'> | null | undefined;
      variables?: GivenVariableSet[] | undefined;
    };
    options: {
      /** The genes, or the activities and scores of other analyses; the latter if any are given. */
      among?: "genes" | "variables" | null | undefined;
      /** Names of the genes or variables to use, between commas; all by default. Default: []. */
      only?: string[] | undefined;
      /** Variables to adjust for; numbers count as measurements. Default: []. */
      covariates?: string[] | undefined;
      /** Covariates whose numbers are codes, such as grade. Default: []. */
      categories?: string[] | undefined;
      /** The column of follow-up times, or of dates; found from the table if left out. */
      time?: string | null | undefined;
      /** The column that says whether the event was seen; found from the table if left out. */
      event?: string | null | undefined;
      /** Needed only where the event column is not understood. Default: []. */
      eventValues?: string[] | undefined;
      /** Needed only where the event column is not understood. Default: []. */
      censoredValues?: string[] | undefined;
      /** The column of censored patients' times, where the time column has those of events only. */
      lastContact?: string | null | undefined;
      /** Where times are dates, the column of dates at which follow-up began. */
      startDate?: string | null | undefined;
      /** Needed only where no date shows whether the day or the month comes first. */
      dateOrder?: "day-first" | "month-first" | null | undefined;
      /** Goes on although times are missing mostly for one status, which biases the result. Default: false. */
      allowMissingTimes?: boolean | undefined;
      /** The level of all intervals. Default: 0.95. */
      confidence?: number | undefined;
      /** The column that says whether each patient responded. */
      response?: string | null | undefined;
      /** By default yes, 1, responder, CR, PR, pCR and the like. Default: []. */
      responseValues?: string[] | undefined;
      /** How many of the strongest get a ratio and a likelihood-ratio test; the others keep their score test. Default: 500. */
      fitted?: number | undefined;
    };
    result: ScreenResult;
  };
  /** Shuffles each gene's values on its own, which destroys every pattern between genes. */
  shuffleGenes: {
    inputs: {
      cohort: Handle<'Cohort'>;
    };
    options: {
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: ShuffledCohort;
  };
  /** Simulates a breast cohort whose structure is known. */
  simulate: {
    inputs: Record<string, never>;
    options: {
      /** How many tumours to simulate. Default: 300. */
      samples?: number | undefined;
      /** How many genes. Past about 2,000 they are named SIM00001 and so on. Default: 2000. */
      genes?: number | undefined;
      /** The shares of Basal, Her2, LumA, LumB and Normal tumours. Default: [0.18,0.12,0.38,0.24,0.08]. */
      mix?: number[] | undefined;
      /** The typical standard deviation of a measurement, in log2 units. Default: 0.45. */
      noise?: number | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: Simulation;
  };
  /** Simulates a breast cohort, and gives its parts as tab-separated files. */
  simulateFiles: {
    inputs: Record<string, never>;
    options: {
      /** How many tumours to simulate. Default: 300. */
      samples?: number | undefined;
      /** How many genes. Past about 2,000 they are named SIM00001 and so on. Default: 2000. */
      genes?: number | undefined;
      /** The shares of Basal, Her2, LumA, LumB and Normal tumours. Default: [0.18,0.12,0.38,0.24,0.08]. */
      mix?: number[] | undefined;
      /** The typical standard deviation of a measurement, in log2 units. Default: 0.45. */
      noise?: number | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: SimulatedFiles;
  };
  /** Copies out the values of the named genes and samples that the cohort has; all by default. */
  slice: {
    inputs: {
      cohort: Handle<'Cohort'>;
      genes?: string[] | null | undefined;
      samples?: string[] | null | undefined;
    };
    options: Record<string, never>;
    result: Slice;
  };
  /** Makes a group for each gene, of the samples above its median. */
  splitByGenes: {
    inputs: {
      cohort: Handle<'Cohort'>;
      genes?: string[] | undefined;
    };
    options: Record<string, never>;
    result: GeneSplits;
  };
  /** Scores from 0 to 1 how well groups recover the classes of a clinical column. */
  subtypeCapture: {
    inputs: {
      groups?: GivenGroup[] | undefined;
      clinical: Handle<'Table'>;
    };
    options: {
      /** The clinical column that holds the subtypes to recover. Default: "". */
      by?: string | undefined;
      /** Classes to treat as one, such as LumA and LumB. Default: []. */
      merge?: string[] | undefined;
    };
    result: SubtypeCapture;
  };
  /** Calls each sample's subtype by its nearest centroid. */
  subtypes: {
    inputs: {
      cohort: Handle<'Cohort'>;
      centroids?: Handle<'Cohort'> | null | undefined;
      centres?: Handle<'Cohort'> | null | undefined;
      training?: Handle<'Cohort'> | null | undefined;
      labels?: Handle<'Table'> | null | undefined;
    };
    options: {
      /** What each gene is measured from; auto corrects for the cohort's mix and asks about a one-sided one. Default: "auto". */
      centring?: "auto" | "median" | "mean" | "none" | "er-balanced" | undefined;
      /** With no centroid file: the column of known classes to train centroids on. */
      label?: string | null | undefined;
      /** The column that shows whether the cohort is one-sided, or balances the centring; found by its name if left out. */
      er?: string | null | undefined;
      /** A sample whose best correlation is lower gets no call. */
      minCorrelation?: number | null | undefined;
      /** In training, how many of each class's most telling genes are kept. Default: 50. */
      genesPerClass?: number | undefined;
    };
    result: SubtypeResult;
  };
  /** Compares survival between groups, or along a gene or other variable. */
  survival: {
    inputs: {
      clinical: Handle<'Table'>;
      groups?: GivenGroup[] | undefined;
      cohort?: Handle<'Cohort'> | null | undefined;
      variables?: GivenVariableSet[] | undefined;
    };
    options: {
      /** What makes the groups: a column, a gene, a signature or a score. */
      by?: string | null | undefined;
      /** Where a number is cut into groups. The best cut gets a p-value corrected for the search. Default: "median". */
      cut?: "median" | "tertiles" | "quartiles" | "best" | undefined;
      /** Values at which to cut a number instead. Default: []. */
      cutAt?: number[] | undefined;
      /** The column of follow-up times, or of dates; found from the table if left out. */
      time?: string | null | undefined;
      /** The column that says whether the event was seen; found from the table if left out. */
      event?: string | null | undefined;
      /** Needed only where the event column is not understood. Default: []. */
      eventValues?: string[] | undefined;
      /** Needed only where the event column is not understood. Default: []. */
      censoredValues?: string[] | undefined;
      /** The column of censored patients' times, where the time column has those of events only. */
      lastContact?: string | null | undefined;
      /** Where times are dates, the column of dates at which follow-up began. */
      startDate?: string | null | undefined;
      /** Needed only where no date shows whether the day or the month comes first. */
      dateOrder?: "day-first" | "month-first" | null | undefined;
      /** Goes on although times are missing mostly for one status, which biases the result. Default: false. */
      allowMissingTimes?: boolean | undefined;
      /** The level of all intervals. Default: 0.95. */
      confidence?: number | undefined;
      /** Draws only this group against the rest. */
      focus?: string | null | undefined;
      /** Times at which to report survival. Default: []. */
      at?: number[] | undefined;
      /** That of the time column if left out. */
      atUnit?: "days" | "weeks" | "months" | "years" | null | undefined;
      /** By permutation where a group expects few events, or always from chi-squared. Default: "auto". */
      test?: "auto" | "chi-squared" | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: SurvivalResult;
  };
  /** Tests a saved risk model on another cohort. */
  validateRisk: {
    inputs: {
      clinical: Handle<'Table'>;
      cohort?: Handle<'Cohort'> | null | undefined;
      variables?: GivenVariableSet[] | undefined;
      model: string;
    };
    options: {
      /** Variables to adjust for; numbers count as measurements. Default: []. */
      covariates?: string[] | undefined;
      /** Covariates whose numbers are codes, such as grade. Default: []. */
      categories?: string[] | undefined;
      /** The column of follow-up times, or of dates; found from the table if left out. */
      time?: string | null | undefined;
      /** The column that says whether the event was seen; found from the table if left out. */
      event?: string | null | undefined;
      /** Needed only where the event column is not understood. Default: []. */
      eventValues?: string[] | undefined;
      /** Needed only where the event column is not understood. Default: []. */
      censoredValues?: string[] | undefined;
      /** The column of censored patients' times, where the time column has those of events only. */
      lastContact?: string | null | undefined;
      /** Where times are dates, the column of dates at which follow-up began. */
      startDate?: string | null | undefined;
      /** Needed only where no date shows whether the day or the month comes first. */
      dateOrder?: "day-first" | "month-first" | null | undefined;
      /** Goes on although times are missing mostly for one status, which biases the result. Default: false. */
      allowMissingTimes?: boolean | undefined;
      /** The level of all intervals. Default: 0.95. */
      confidence?: number | undefined;
      /** The column that says whether each patient responded. */
      response?: string | null | undefined;
      /** By default yes, 1, responder, CR, PR, pCR and the like. Default: []. */
      responseValues?: string[] | undefined;
    };
    result: RiskValidation;
  };
  /** Gives each weight a selection frequency and an interval, by resampling genes. */
  weightStability: {
    inputs: {
      cohort: Handle<'Cohort'>;
      components?: Handle<'Cohort'> | null | undefined;
      geneSets?: Handle<'GeneSets'> | null | undefined;
      perturbations?: Handle<'Cohort'> | null | undefined;
      classes?: Handle<'Table'> | null | undefined;
    };
    options: {
      /** How many times the genes are drawn again. Default: 100. */
      resamples?: number | undefined;
      /** The share of resampled weights that each interval covers. Default: 0.95. */
      level?: number | undefined;
      /** U: any weights. P: none negative. S: none negative, summing to 1. L: the lasso, which keeps a few, none negative. Signed: the lasso with either sign. Default: "L". */
      variant?: "U" | "P" | "S" | "L" | "signed" | undefined;
      /** Keep at most this many components in each sample. */
      nonZero?: number | null | undefined;
      /** The paper's penalty: lambda times the sum of the weights, squared. */
      lambda?: number | null | undefined;
      /** The true lasso's penalty: mu times the sum of the weights. */
      mu?: number | null | undefined;
      /** Lambda at 15% of the genes (usual for perturbations), or each sample's best BIC (usual otherwise). */
      penaltyRule?: "paper" | "bic" | null | undefined;
      /** How samples are made comparable with the components; chosen from the data unless set. */
      normalise?: "none" | "linear" | "median" | "z-score" | "panel" | "within-sample" | null | undefined;
      /** Names of the components, gene sets or classes to keep. Default: []. */
      only?: string[] | undefined;
      /** How many of each class's most telling genes are used. Default: 70. */
      topGenes?: number | undefined;
      /** The column of the class table that names the perturbations. */
      classColumn?: string | null | undefined;
      /** Gene sets with fewer genes in the cohort are left out. Default: 1. */
      minGenes?: number | undefined;
      /** Starts the random numbers; the same seed gives the same result. Default: 1. */
      seed?: number | undefined;
    };
    result: WeightStability;
  };
}
