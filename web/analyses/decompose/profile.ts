// One sample's activities or fractions, with their intervals.
import { range, sort } from 'd3';
import type { Decomposition } from '../../engine/generated/commands.ts';
import type { Figure } from '../../plot/figure.ts';
import { number, percent, slug } from '../../plot/words.ts';
import { type Estimates, fewestGenes, intervalOf } from './estimates.ts';
import { fitsPoorly } from './fractions.ts';
import { intervalPlot } from './interval-plot.ts';
import { componentTitle, unitWords } from './words.ts';

const mostShown = 16;

function aboutMixture(result: Decomposition, sample: number): string {
  const agreement = result.agreement?.[sample];
  if (typeof agreement !== 'number') return "It expresses none of the reference's genes.";
  const fit = `The fit correlates ${agreement.toFixed(2)} with the sample${fitsPoorly(result, sample) ? ', which is no better than chance' : ''}.`;
  if (result.otherBasis === 'unknown') return fit;
  const least = result.otherBasis === 'relative' ? 'at least ' : '';
  return `${fit} What the reference lacks makes up ${least}${percent(result.other?.[sample] ?? 0)}.`;
}

function aboutChanges({ grouping, assigned, purity }: Decomposition, sample: number): string {
  if (purity) return `Its purity score is ${number(purity[sample])}.`;
  if (grouping !== 'label') return '';
  const label = assigned[sample];
  return label ? `It is labelled ${componentTitle(label)}.` : 'No component is raised enough to label it.';
}

export function profileFigure(result: Decomposition, estimates: Estimates, sample: number): Figure {
  const isMixture = estimates.noun === 'Fraction';
  const all = range(result.components.length).map((component) => ({
    name: result.components[component] ?? '',
    hasEnoughGenes: (result.genesFound[component] ?? 0) >= fewestGenes,
    ...intervalOf(estimates, sample, component),
  }));
  const anyHasEnough = all.some(({ hasEnoughGenes }) => hasEnoughGenes);
  const known = all.filter(({ value, hasEnoughGenes }) => !Number.isNaN(value) && hasEnoughGenes === anyHasEnough);
  // Those furthest from 0 for certain, so that a large value with a wide interval does not lead.
  const certain = ({ value, lower, upper }: (typeof all)[number]) => (isMixture ? value : Math.max(lower, -upper));
  const chosen = sort(known, (row) => -certain(row)).slice(0, mostShown);
  const rows = sort(chosen, ({ value }) => -value).map((row) => ({
    ...row,
    name: componentTitle(row.name),
    isHollow: row.lower <= 0 && row.upper >= 0,
    remark: isMixture ? percent(row.value) : row.value.toFixed(1),
  }));
  const titles = {
    name: `${isMixture ? 'fractions' : 'activities'}-of-${slug(result.samples[sample] ?? '')}`,
    title: `${isMixture ? 'Fractions' : 'Activities'} of ${result.samples[sample]}`,
  };
  const cut = rows.length < all.length ? ` These are the ${rows.length} clearest of ${number(all.length)}.` : '';
  const about = isMixture ? aboutMixture(result, sample) : `${aboutChanges(result, sample)} In ${unitWords(result)}.`;
  return {
    ...titles,
    caption: `${about} Lines are 95% intervals; a ring's includes 0.${cut}`.trim(),
    draw: (frame) => intervalPlot(frame, rows, { label: estimates.noun, ...(isMixture && { tickFormat: percent }) }),
    table: () => ({
      ...titles,
      columns: ['Component', estimates.noun, 'Lower', 'Upper'],
      rows: all.map(({ name, value, lower, upper }) => [name, value, lower, upper]),
    }),
  };
}
