// The values of the cells, and the colours that they take.
import { range, rgb } from 'd3';
import type { BinnedRange, HeatmapTile } from '../../engine/generated/commands.ts';
import type { Matrix } from '../../engine/values.ts';
import { diverging, neutralColour, sequential } from '../colours.ts';
import type { Theme } from '../theme.ts';
import type { CellColours } from './scene.ts';

/** Values for part of a heatmap. Where there are fewer bins than rows or columns, each holds their mean. */
export interface Tile extends Pick<HeatmapTile, 'rows' | 'columns'> {
  values: Matrix;
}

export const binned = (from: number, to: number, most: number): BinnedRange => ({
  from,
  to,
  bins: Math.min(to - from, Math.ceil(most)),
});
export const isExact = ({ from, to, bins }: BinnedRange) => bins === to - from;

/** The bin that holds a row or column; the inverse of how the core cuts them. */
export const binOf = ({ from, to, bins }: BinnedRange, index: number) =>
  Math.ceil(((index - from + 1) * bins) / (to - from)) - 1;

/** Shades are bytes: these two, and the colour scale from low to high. */
export const gapShade = 0;
const missingShade = 1;
const lowShade = 2;
/** Even, so that the middle of the scale has a shade of its own. */
const shadeSteps = 126;

export const colourScale = (theme: Theme, colours: CellColours) => (colours.sequential ? sequential : diverging)(theme);

/** Red, green and blue for each shade. */
export function shadeColours(theme: Theme, colours: CellColours): number[][] {
  const colourAt = colourScale(theme, colours);
  const scale = range(shadeSteps + 1).map((step) => colourAt(step / shadeSteps));
  return [theme.paper, neutralColour, ...scale].map((colour) => {
    const { r, g, b } = rgb(colour).clamp();
    return [r, g, b];
  });
}

export function shader({ low, high }: CellColours): (value: number) => number {
  const stepsPerUnit = shadeSteps / (high - low || 1);
  return (value) => {
    if (Number.isNaN(value)) return missingShade;
    return value <= low
      ? lowShade
      : value >= high
        ? lowShade + shadeSteps
        : (lowShade + (value - low) * stepsPerUnit + 0.5) | 0;
  };
}
