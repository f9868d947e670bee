// What the presenters of decomposition say alike.
import type {
  DecomposeInputs,
  Decomposition,
  Normalisation,
  Penalty,
  Variant,
} from '../../engine/generated/commands.ts';
import { counted, number } from '../../plot/words.ts';

export const vanVliet =
  'van Vliet MH, Wessels LFA and Reinders MJT (2009). Knowledge driven decomposition of tumor expression profiles. BMC Bioinformatics 10 (Suppl 1), S20.';

export const variantNames: Record<Variant, string> = {
  U: 'unconstrained',
  P: 'non-negative',
  S: 'non-negative, summing to 1',
  L: 'non-negative lasso',
  signed: 'lasso of either sign',
};

export const normalisations: Record<Normalisation, string> = {
  none: 'Values were used as they stood.',
  linear: 'Samples and components were compared on the linear scale.',
  median: 'Each gene was centred on its median in the cohort.',
  'z-score': 'Each gene was standardised within its data set.',
  panel: 'Each gene was standardised by its mean and standard deviation in the perturbation experiment.',
  'within-sample': 'Each sample was centred on its own median.',
};

export function penaltyWords({ kind, value }: Penalty): string {
  if (kind === 'bic') return "the penalty that minimised each sample's Bayesian information criterion";
  if (kind === 'nonZero') return `the lowest penalty before a sample exceeded ${counted(value, 'non-zero weight')}`;
  return kind === 'mu'
    ? `the penalty μ Σw, with μ = ${number(value)}`
    : `the penalty (λ Σw)², with λ = ${number(value)}`;
}

export function sourceWords(
  { geneSets, perturbations }: Partial<Record<keyof DecomposeInputs, unknown>>,
  topGenes: number,
): string {
  if (!perturbations) return geneSets ? 'gene sets' : 'given profiles';
  return `the class means of a perturbation experiment, over each class's top ${counted(topGenes, 'gene')} by signal-to-noise ratio`;
}

export const unitWords = ({ activityUnit }: Decomposition) =>
  activityUnit === 'cohort' ? 'standard deviations of the cohort' : 'standard deviations of random genes';

/** Gene symbols and abbreviations, which keep their capitals. */
const capitals = /\d|^(AKT|DN|DNA|JAK|KRAS|MTOR|MYC|NFKB|NK|TGF|TNFA|UV|WNT|[A-Z])$/;

/** MSigDB's HALLMARK_DNA_REPAIR as "DNA repair". Other names stay as they are. */
export function componentTitle(name: string): string {
  if (!/^[A-Z\d]+(_[A-Z\d]+){2,}$|^HALLMARK_[A-Z\d]+$/.test(name)) return name;
  const words = name.replace(/^HALLMARK_/, '').split('_');
  const text = words.map((word) => (capitals.test(word) ? word : word.toLowerCase())).join(' ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}
