import type { GroupEffect } from '../../engine/generated/commands.ts';
import { number, percent } from '../../plot/words.ts';

export const featureOf = ({ feature, level }: GroupEffect) => (level ? `${feature} ${level}` : feature);

export function effectWords({ kind, effect, neutral }: GroupEffect): string {
  if (kind === 'category') return `${percent(effect)} against ${percent(neutral)}`;
  return kind === 'survival'
    ? `hazard ratio ${number(effect)}`
    : `${effect > neutral ? 'higher' : 'lower'}, AUC ${number(effect)}`;
}

export const coherenceHelp = 'The mean correlation between two of its markers, with down genes turned over.';
