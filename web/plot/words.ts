// Numbers and lists as people read them.

const whole = new Intl.NumberFormat('en');
const significant = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** Whole numbers in full; others to three significant digits. */
export function number(value: number | null | undefined): string {
  if (value === null || value === undefined || Number.isNaN(value)) return '–';
  if (Number.isInteger(value) || Math.abs(value) >= 1000) return whole.format(Math.round(value) || 0);
  return Math.abs(value) < 1e-3 ? value.toExponential(1) : significant.format(value);
}

export function pValue(p: number | null | undefined): string {
  if (p === null || p === undefined) return '–';
  return p < 1e-300 ? '<1e-300' : p < 1e-3 ? p.toExponential(1) : p.toPrecision(2);
}

export const percent = (share: number) => `${Math.round(100 * share)}%`;

/** "1 gene", "1,200 genes". */
export const counted = (count: number, singular: string, plural = `${singular}s`) =>
  `${number(count)} ${count === 1 ? singular : plural}`;

/** "A, B, C and 12 more". */
export function listed(names: readonly string[], most = 5): string {
  const parts = names.length > most ? [...names.slice(0, most), `${number(names.length - most)} more`] : names;
  return parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : parts.join('');
}

/** Safe as a file's name and as a step's id. */
export const slug = (text: string) =>
  text
    .replace(/[^\p{L}\p{N}_]+/gu, '-')
    .replace(/^-|-$/g, '')
    .toLowerCase();
