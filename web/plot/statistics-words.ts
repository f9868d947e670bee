// Wording that the presenters of statistical tests share.
import { pValue } from './words.ts';

export const benjaminiHochberg =
  'Benjamini Y, Hochberg Y (1995). Controlling the false discovery rate: a practical and powerful approach to multiple testing. Journal of the Royal Statistical Society B 57, 289-300.';

/** "p = 0.03", or "p < 1e-300". */
export const pIs = (p: number, name = 'p') =>
  `${name} ${pValue(p).startsWith('<') ? pValue(p).replace('<', '< ') : `= ${pValue(p)}`}`;

export const pColumn = { label: 'p', format: 'p' } as const;
export const fdrColumn = {
  label: 'FDR',
  format: 'p',
  help: 'The false discovery rate, which allows for the number of tests.',
} as const;
export const groupColumn = { label: 'Group', format: 'group' } as const;
