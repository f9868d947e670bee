import type { Engine, ResultOf } from '../../../engine/engine.ts';
import type { CohortComponents, ColumnEffect } from '../../../engine/generated/commands.ts';
import type { Handle } from '../../../engine/values.ts';
import type { Figure } from '../../../plot/figure.ts';
import { counted, percent } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { componentName, componentScatter, componentsTable, effectsFigure, scoresTable } from '../components.ts';

const clearestComponent = ({ shares, followed }: ColumnEffect) =>
  followed === null ? undefined : `${percent(shares[followed] ?? 0)} of ${componentName(followed)}`;

export function describeComponents({ components, effects }: CohortComponents): string {
  if (!components[0]) return 'No gene varies between the samples.';
  const sentences = [`The first principal component holds ${percent(components[0].explained)} of the variance.`];
  const [strongest] = effects;
  const followed = strongest && !strongest.batch && clearestComponent(strongest);
  if (followed)
    sentences.push(`Of the clinical columns, expression follows ${strongest.column} most closely (${followed}).`);
  for (const effect of effects.filter(({ batch }) => batch).slice(0, 2)) {
    const clearest = clearestComponent(effect);
    sentences.push(
      clearest
        ? `Beware of a batch effect: ${effect.column} accounts for ${clearest}, and ${percent(effect.overall)} of the variance in all.`
        : `No component follows ${effect.column} clearly.`,
    );
  }
  return sentences.join(' ');
}

export const componentMethods = ({ genesUsed, effects }: CohortComponents) =>
  `Principal components were computed from the ${counted(genesUsed, 'most variable gene')}, centred but not scaled.${
    effects.length > 0 ? ' Each was related to every clinical column by linear regression or analysis of variance.' : ''
  }`;

export type Colouring = ResultOf<'sampleTrack'> | undefined;

/** The clinical column that the components follow most. */
export async function loadColouring(
  engine: Engine,
  cohort: Handle<'Cohort'>,
  pca: CohortComponents,
  name = pca.effects[0]?.column,
): Promise<Colouring> {
  return name === undefined ? undefined : engine.run('sampleTrack', { cohort, name });
}

export function componentFigures(pca: CohortComponents, colouredBy: Colouring, named: string[] = []): Figure[] {
  if (pca.components.length === 0) return [];
  return [componentScatter(pca, { named, colouredBy }), ...(colouredBy ? [effectsFigure(pca)] : [])];
}

export const presenter: Presenter<'pca', Colouring> = {
  title: 'Principal components',
  summary: ({ result }) => describeComponents(result),
  methods: ({ result }) => componentMethods(result),
  citations: () => [],
  tables: ({ result }) => [componentsTable(result), scoresTable(result)],
  load: ({ inputs, result }, engine) => loadColouring(engine, inputs.cohort, result),
  figures: ({ result }, colouring) => componentFigures(result, colouring),
};
