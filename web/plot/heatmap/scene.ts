// What a heatmap shows, whatever it is drawn on.
import { extent, range } from 'd3';
import type { Dendrogram } from '../../engine/generated/commands.ts';
import { sequential } from '../colours.ts';
import { type Branches, branchesOf } from '../dendrogram.ts';
import type { Frame } from '../figure.ts';
import { number } from '../words.ts';

/** A strip beside the cells, with a value for each row or column: either text or numbers. */
export interface Track {
  name: string;
  /** Empty or null where missing. */
  text?: readonly (string | null)[];
  /** The order of the legend; by default that of first appearance. */
  levels?: readonly string[];
  numbers?: ArrayLike<number | null>;
}

/** Neighbouring rows or columns, with a gap before the next block. */
export interface Block {
  name: string;
  size: number;
  tree?: Dendrogram | null;
}

/** The rows or the columns, in the order shown. */
export interface Axis {
  names: readonly string[];
  /** What one of them is. Rows or columns called "sample" show the selection, and can make one. */
  noun: string;
  blocks?: readonly Block[];
  tracks?: readonly Track[];
}

export interface CellColours {
  label: string;
  low: number;
  high: number;
  /** Diverging by default. */
  sequential?: boolean;
  /** Names for evenly spaced values from low to high, where the cells hold only those. */
  steps?: string[];
}

/** A group's rows and columns, as ascending positions. */
export interface Outline {
  name: string;
  rows: readonly number[];
  columns: readonly number[];
}

export interface Heatmap {
  rows: Axis;
  columns: Axis;
  colours: CellColours;
  outlines?: readonly Outline[];
}

/** From `from` up to but not including `to`. */
export interface Run {
  from: number;
  to: number;
}

export interface PaintedTrack {
  name: string;
  colours: (string | undefined)[];
  labelAt(index: number): string;
  /** Absent where the track's name says it all. */
  key?: { levels: readonly string[]; colourOf(level: string): string } | { ends: [string, string] };
}

export interface Side extends Pick<Axis, 'names' | 'noun'> {
  blocks: (Run & { name: string; colour: string; branches: Branches | undefined })[];
  tracks: PaintedTrack[];
  /** The height of the tallest tree; 0 if there is none. */
  treeHeight: number;
}

export type SideName = 'rows' | 'columns';
export const sideNames = ['rows', 'columns'] as const;

/** A heatmap with its colours and trees worked out, so that painting it again is quick. */
export interface Scene extends Record<SideName, Side> {
  colours: CellColours;
  outlines: { name: string; colour: string; rows: Run[]; columns: Run[] }[];
}

type Look = Pick<Frame, 'theme' | 'palette'>;

export function runsOf(positions: readonly number[]): Run[] {
  const runs: Run[] = [];
  for (const position of positions) {
    const last = runs.at(-1);
    if (last?.to === position) last.to++;
    else runs.push({ from: position, to: position + 1 });
  }
  return runs;
}

function measuredTrack({ theme }: Look, name: string, numbers: (number | null)[]): PaintedTrack {
  const [low = 0, high = 0] = extent(numbers, (value) => value);
  const last = 31;
  const shades = range(last + 1).map((shade) => sequential(theme)(shade / last));
  const shadeOf = (value: number) => shades[Math.round((last * (value - low)) / (high - low || 1))];
  return {
    name,
    colours: numbers.map((value) => (value === null ? undefined : shadeOf(value))),
    labelAt: (index) => (Number.isFinite(numbers[index]) ? number(numbers[index]) : ''),
    key: { ends: [number(low), number(high)] },
  };
}

/** A track with more has no key, and its colours only tell neighbours apart. */
export const mostLevels = 24;

const levelsOf = ({ text = [], levels }: Track) =>
  levels ?? [...new Set(text.filter((level): level is string => Boolean(level)))];

/** `shared` colours the levels of the whole figure, where it has other tracks. */
export function paintedTrack(look: Look, track: Track, shared?: (level: string) => string): PaintedTrack {
  const { name, text = [], numbers = [] } = track;
  if (numbers.length > 0) return measuredTrack(look, name, Array.from(numbers));
  const shown = levelsOf(track);
  const colourOf = shared && shown.length <= mostLevels ? shared : look.palette.of(shown);
  const isMembership = shown.length === 1 && shown[0] === name;
  return {
    name,
    colours: text.map((level) => (level ? colourOf(level) : undefined)),
    labelAt: (index) => (isMembership ? (text[index] ? 'yes' : 'no') : (text[index] ?? '')),
    ...(!isMembership && { key: { levels: shown, colourOf } }),
  };
}

function sideOf(look: Look, axis: Axis, colourOf: (name: string) => string): Side {
  let end = 0;
  const blocks = (axis.blocks ?? [{ name: '', size: axis.names.length }])
    .filter(({ size }) => size > 0)
    .map(({ name, size, tree }) => {
      end += size;
      const branches = tree && size > 1 ? branchesOf(tree, end - size) : undefined;
      return { name, colour: colourOf(name), from: end - size, to: end, branches };
    });
  return {
    names: axis.names,
    noun: axis.noun,
    blocks,
    tracks: (axis.tracks ?? []).map((track) => paintedTrack(look, track, colourOf)),
    treeHeight: Math.max(0, ...blocks.map(({ branches }) => branches?.height.at(-1) ?? 0)),
  };
}

export function sceneOf(look: Look, { rows, columns, colours, outlines = [] }: Heatmap): Scene {
  const groups = [...outlines, ...(columns.blocks ?? []), ...(rows.blocks ?? [])];
  const levels = [...(columns.tracks ?? []), ...(rows.tracks ?? [])]
    .map(levelsOf)
    .filter(({ length }) => length <= mostLevels);
  const colourOf = look.palette.of([...groups.map(({ name }) => name), ...levels.flat()].filter(Boolean));
  return {
    rows: sideOf(look, rows, colourOf),
    columns: sideOf(look, columns, colourOf),
    colours,
    outlines: outlines.map((each) => ({
      name: each.name,
      colour: colourOf(each.name),
      rows: runsOf(each.rows),
      columns: runsOf(each.columns),
    })),
  };
}
