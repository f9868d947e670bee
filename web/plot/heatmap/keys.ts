import { group, select, sum } from 'd3';
import { sequential } from '../colours.ts';
import { canvas, legend, ramp, sizeOf, textWidth } from '../drawing.ts';
import type { Frame } from '../figure.ts';
import { figureFontSize } from '../theme.ts';
import { number } from '../words.ts';
import { mostLevels, type PaintedTrack, type Scene } from './scene.ts';
import { colourScale } from './tiles.ts';

const narrowed = (frame: Frame, width: number) => ({ ...frame, width: Math.min(frame.width, Math.ceil(width)) });

const rampOf = (frame: Frame, title: string, ends: [string, string], colourAt: (t: number) => string) =>
  ramp(narrowed(frame, textWidth(title + ends.join('')) + 176), title, ends, colourAt);

const legendOf = (frame: Frame, title: string, levels: readonly string[], colourOf: (level: string) => string) =>
  legend(
    narrowed(frame, textWidth(title, figureFontSize, 'bold') + 24 + sum(levels, (level) => textWidth(level) + 30)),
    [...levels],
    colourOf,
    title,
  );

/** Side by side, wrapping as words do. */
function flow(frame: Frame, parts: SVGSVGElement[]): SVGSVGElement {
  let [left, top, bottom] = [0, 0, 0];
  for (const part of parts) {
    const { width, height } = sizeOf(part);
    if (left + width > frame.width) [left, top] = [0, bottom - 4];
    select(part).attr('x', left).attr('y', top);
    left += width;
    bottom = Math.max(bottom, top + height);
  }
  const svg = canvas(frame, frame.width, bottom).node() as SVGSVGElement;
  svg.append(...parts);
  return svg;
}

/** Tracks with the same levels share a key. */
function trackKeys(frame: Frame, tracks: PaintedTrack[]): SVGSVGElement[] {
  return [...group(tracks, ({ key }) => JSON.stringify(key)).values()].flatMap((alike) => {
    const key = alike[0]?.key;
    const title = alike.map(({ name }) => name).join(', ');
    if (key && 'ends' in key) return [rampOf(frame, title, key.ends, sequential(frame.theme))];
    return key && key.levels.length <= mostLevels ? [legendOf(frame, title, key.levels, key.colourOf)] : [];
  });
}

export const drawTrackKeys = (frame: Frame, tracks: PaintedTrack[]) => flow(frame, trackKeys(frame, tracks));

/** The cells' colour scale, the blocks' colours if asked for, then each track's key. */
export function drawKeys(frame: Frame, { colours, rows, columns }: Scene, withBlocks = false): SVGSVGElement {
  const { label, low, high, steps } = colours;
  const colourAt = colourScale(frame.theme, colours);
  const scale = steps
    ? legendOf(frame, label, steps, (step) => colourAt(steps.indexOf(step) / (steps.length - 1)))
    : rampOf(frame, label, [number(low), number(high)], colourAt);
  const blocks = new Map(
    [...columns.blocks, ...rows.blocks].flatMap(({ name, colour }) => (name ? [[name, colour]] : [])),
  );
  const ofBlocks =
    withBlocks && blocks.size <= mostLevels
      ? [legendOf(frame, '', [...blocks.keys()], (name) => blocks.get(name) ?? '')]
      : [];
  return flow(frame, [scale, ...ofBlocks, ...trackKeys(frame, [...columns.tracks, ...rows.tracks])]);
}
