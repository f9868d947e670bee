// Measures text and fits it into the room there is, alike on the page and in Node.
import { group, max, range } from 'd3';
import fontWidths from './font-widths.json' with { type: 'json' };
import { figureFontSize } from './theme.ts';

export type Weight = keyof typeof fontWidths;

const byCharacter = (alike: Record<string, string>) =>
  new Map(Object.entries(alike).flatMap(([width, signs]) => [...signs].map((sign) => [sign, Number(width) / 1000])));
const advances = { normal: byCharacter(fontWidths.normal), bold: byCharacter(fontWidths.bold) };

/** In Arial or Helvetica. A character that they lack is taken to be square, as Chinese ones are. */
export function textWidth(text: string, size = figureFontSize, weight: Weight = 'normal'): number {
  let width = 0;
  for (const sign of text) width += advances[weight].get(sign) ?? 1;
  return width * size;
}

/** Cuts the middle out of text until it fits: names that begin alike tend to differ at the end. */
export function fitText(text: string, width: number, size = figureFontSize, weight: Weight = 'normal'): string {
  const fits = (choice: string) => textWidth(choice, size, weight) <= width + 0.01;
  if (fits(text)) return text;
  const signs = [...text];
  const keeping = (count: number) => {
    const tail = Math.floor(0.4 * count);
    const [start, end] = [signs.slice(0, count - tail), signs.slice(signs.length - tail)];
    return `${start.join('').trimEnd()}…${end.join('').trimStart()}`;
  };
  let kept = 1;
  while (fits(keeping(kept + 1))) kept++;
  return keeping(kept);
}

/** Each with the space or underscore after it. */
const wordsOf = (text: string) => text.split(/(?<=[ _])/);

export interface Fit {
  size?: number;
  weight?: Weight;
  /** The most that one text may take. */
  lines?: number;
}

/** Breaks text between words into lines that fit. The last line allowed takes all that is left, shortened. */
export function wrapText(text: string, width: number, { size, weight, lines: most = Infinity }: Fit = {}): string[] {
  const lines: string[] = [];
  for (const word of wordsOf(text)) {
    const longer = `${lines.at(-1)}${word}`;
    const joins = lines.length >= most || textWidth(longer.trimEnd(), size, weight) <= width + 0.01;
    if (lines.length > 0 && joins) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => fitText(line.trimEnd(), width, size, weight));
}

/** How many parts all the lists begin with, leaving each at least one. */
function sharedLength(lists: string[][]): number {
  const [first = []] = lists;
  return range(first.length).find((at) => lists.some((list) => list[at] !== first[at] || at === list.length - 1)) ?? 0;
}

/** The names with ever more of their shared start cut off. */
function withoutSharedStart(names: string[], split: (name: string) => string[]): string[][] {
  const parts = names.map(split);
  const shared = names.length > 1 ? sharedLength(parts) : 0;
  return range(1, shared + 1).map((cut) => parts.map((each) => `…${each.slice(cut).join('')}`));
}

/**
 * Labels for names that are shown together, with a newline between lines. Different names get different labels.
 * If some do not fit, the words that all begin with go first, and then the middle of each.
 */
export function fitLabels(names: readonly string[], width: number, { lines = 1, ...font }: Fit = {}): string[] {
  const labelOf = (name: string) => wrapText(name, width, { ...font, lines }).join('\n');
  const distinct = [...new Set(names)];
  const labels = new Map(distinct.map((name) => [name, labelOf(name)]));
  const isCut = (label: string) => label.includes('…', 1);
  const areDistinct = (some: string[]) => new Set(some).size === some.length;
  /** Cuts no more off than it takes. */
  const relabel = (some: string[], split: (name: string) => string[], suffices: (labels: string[]) => boolean) => {
    for (const rests of withoutSharedStart(some, split)) {
      const fitted = rests.map(labelOf);
      for (const [at, label] of fitted.entries()) labels.set(some[at] as string, label);
      if (suffices(fitted)) return;
    }
  };
  if ([...labels.values()].some(isCut)) {
    relabel(distinct, wordsOf, (fitted) => !fitted.some(isCut));
    for (const split of [wordsOf, (name: string) => [...name]])
      for (const alike of group(distinct, (name) => labels.get(name)).values()) relabel(alike, split, areDistinct);
  }
  // Where even that fails, a number tells them apart.
  const taken = new Set<string>();
  for (const [name, first] of labels) {
    let label = first;
    for (let copy = 2; taken.has(label); copy++) {
      const mark = ` #${copy}`;
      label = fitText(name, width - textWidth(mark, font.size, font.weight), font.size, font.weight) + mark;
    }
    taken.add(label);
    labels.set(name, label);
  }
  return names.map((name) => labels.get(name) as string);
}

/** Of the longest line of any. */
export const widestOf = (labels: readonly string[], size = figureFontSize) =>
  max(labels, (label) => max(label.split('\n'), (line) => textWidth(line, size))) ?? 0;
