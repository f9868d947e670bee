import type { CohortComponents, Quality } from '../../engine/generated/commands.ts';
import type { Figure } from '../../plot/figure.ts';
import type { Track } from '../../plot/heatmap/scene.ts';
import { percent } from '../../plot/words.ts';
import { componentScatter } from './components.ts';

const shareOf = ({ effects }: CohortComponents, name: string) =>
  percent(effects.find(({ column }) => column === name)?.overall ?? 0);

export function describeCorrection({ correction, beforeCorrection, pca }: Quality): string[] {
  if (!correction || !beforeCorrection) return [];
  const { method, batch } = correction;
  return [
    `${method === 'combat' ? 'ComBat' : 'Centring'} took the share of the variance that follows ${batch} from ${shareOf(beforeCorrection, batch)} to ${shareOf(pca, batch)}.`,
  ];
}

/** The samples by batch, before and after. */
export function correctionFigures(
  { correction, beforeCorrection, pca }: Quality,
  colouredBy: Track | undefined,
): Figure[] {
  if (!correction || !beforeCorrection || pca.components.length === 0) return [];
  const figure = (components: CohortComponents, when: 'Before' | 'After') => ({
    ...componentScatter(components, { colouredBy }),
    name: `pca-${when.toLowerCase()}-correction`,
    title: `${when} the correction`,
    caption: `${correction.batch} accounts for ${shareOf(components, correction.batch)} of the variance.`,
  });
  return [figure(beforeCorrection, 'Before'), figure(pca, 'After')];
}
