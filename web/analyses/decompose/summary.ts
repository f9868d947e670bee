// What a decomposition found, and how, in words.
import { max, median, rollups, sort } from 'd3';
import type { Decomposition } from '../../engine/generated/commands.ts';
import { type Matrix, rowOf } from '../../engine/values.ts';
import { counted, listed, number, percent } from '../../plot/words.ts';
import { clearestComponents, commonestTypes, type Estimates, estimatesOf, fewestGenes } from './estimates.ts';
import { fitsPoorly } from './fractions.ts';
import { componentTitle } from './words.ts';

const coverage = ({ genesUsed, genesOffered }: Decomposition) =>
  `${number(genesUsed)} of the components' ${counted(genesOffered, 'gene')}`;

export const nonZeroCounts = ({ weights }: Decomposition) =>
  Array.from({ length: weights.rows }, (_, sample) => rowOf(weights, sample).filter(Boolean).length);

export function weightsSummary(result: Decomposition): string {
  const { samples, components, explained } = result;
  const counts = nonZeroCounts(result);
  const share = percent(median(explained) ?? 0);
  const typical = `${number(Math.round(median(counts) ?? 0))} of ${counted(components.length, 'weight')}`;
  if (samples.length === 1) return `In ${samples[0]}, ${typical} are non-zero, and explain ${share} of its values.`;
  return `${number(counts.filter(Boolean).length)} of ${counted(samples.length, 'sample')} have a non-zero weight. In a typical one, ${typical} are non-zero, and explain ${share} of its values.`;
}

function labelsSummary({ grouping, assigned, samples, normalise }: Decomposition): string {
  if (grouping !== 'label') return '';
  const labels = assigned.filter((label) => label !== null);
  if (labels.length === 0 && normalise === 'within-sample')
    return 'With no cohort to compare with, activities show which genes are highly expressed, not which have changed.';
  if (labels.length === 0) return 'No sample stands out in any one component.';
  if (samples.length === 1) return `${samples[0]} stands out in ${componentTitle(labels[0] ?? '')}.`;
  // Random genes label up to one sample in twenty.
  if (labels.length <= 0.05 * samples.length)
    return 'Samples differ by degree: no more stand out in any one component than chance gives.';
  const commonest = sort(
    rollups(labels, ({ length }) => length, String),
    ([, count]) => -count,
  ).slice(0, 3);
  return `${number(labels.length)} of the ${counted(samples.length, 'sample')} stand out in a component, most often ${listed(commonest.map(([name, count]) => `${componentTitle(name)} (${number(count)})`))}.`;
}

function activitiesSummary(result: Decomposition, estimates: Estimates): string {
  const clearest = clearestComponents(result, estimates).slice(0, 3);
  const names = listed(clearest.map((component) => componentTitle(result.components[component] ?? '')));
  const lead =
    result.activityUnit === 'cohort' && result.components.length > 3
      ? `Of ${counted(result.components.length, 'component')}, samples differ most clearly in ${names}.`
      : '';
  const purity = result.purity ? 'The scores and the purity compare samples; they are not fractions.' : '';
  return [lead, labelsSummary(result), purity, `This rests on ${coverage(result)}.`].filter(Boolean).join(' ');
}

function fractionsSummary(result: Decomposition, fractions: Matrix): string {
  const { samples, components, other, otherBasis, agreement, alike } = result;
  const fit = `${samples.length === 1 ? 'The' : 'A typical'} fit correlates ${(median(agreement ?? []) ?? 0).toFixed(2)} with its sample, on ${coverage(result)}.`;
  const poor = samples.filter((_, sample) => fitsPoorly(result, sample)).length;
  if (2 * poor > samples.length)
    return `The reference fits ${number(poor)} of ${counted(samples.length, 'sample')} no better than chance, so the fractions say little. ${fit}`;
  const parts = commonestTypes(fractions)
    .slice(0, 3)
    .map(({ type, share }) => `${percent(share)} ${components[type]}`);
  const lacking = {
    absolute: `, and ${percent(median(other ?? []) ?? 0)} of it is not in the reference`,
    relative: `, and at least ${percent(median(other ?? []) ?? 0)} of it is not in the reference`,
    unknown: ", counting only the reference's types",
  }[otherBasis ?? 'unknown'];
  const pairs = alike.map(([first, second]) => `${first} from ${second}`);
  const doubt = pairs.length > 0 ? ` The reference can hardly tell ${listed(pairs, 2)}.` : '';
  return `${samples.length === 1 ? samples[0] : 'A typical sample'} has ${otherBasis === 'relative' ? 'at most ' : ''}${listed(parts)}${lacking}. ${fit}${doubt}`;
}

export function decompositionSummary(result: Decomposition): string {
  if ((max(result.genesFound) ?? 0) < fewestGenes)
    return `This fit rests on ${coverage(result)}, and on fewer than ${fewestGenes} for each component: too few to draw a conclusion from.`;
  const estimates = estimatesOf(result);
  if (!estimates) return weightsSummary(result);
  return result.fractions ? fractionsSummary(result, result.fractions) : activitiesSummary(result, estimates);
}

export function estimateMethods(
  { activities, fractions, activityUnit, grouping }: Decomposition,
  isExperiment: boolean,
) {
  if (fractions)
    return "Fractions were fitted as a non-negative mixture on the linear scale, with a constant background, by a robust loss on the logarithms; each gene's mean residual over the cohort was then removed, and the fit repeated.";
  if (!activities) return '';
  const changes =
    activityUnit === 'cohort' ? "its genes' differences from their means in the cohort" : "its genes' changes";
  const weighted =
    activityUnit === 'cohort' && !isExperiment ? ', each weighted by its correlation with the rest,' : ',';
  const labels =
    grouping === 'label'
      ? ' A sample was labelled with a component if it beat random genes (one-sided 1% over all components), and a random signature of the same correlation (2.5%).'
      : '';
  return `A component's activity was the sum of ${changes}${weighted} corrected for overlapping components by ridge regression.${labels}`;
}
