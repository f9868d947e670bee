// The cohort in one figure: every finding's score in every sample, under the clinical columns that go with them.
import { ascending, extent, greatest, group, mean, range, scaleLinear, select, sort } from 'd3';
import type { Column, Finding, Findings } from '../../engine/generated/commands.ts';
import { diverging, sequential } from '../../plot/colours.ts';
import {
  type Canvas,
  canvas,
  fitLabels,
  grid,
  legend,
  marginFor,
  ramp,
  rowLabels,
  stack,
  writeLines,
} from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { counted, number } from '../../plot/words.ts';
import { cellsOf, patientTable } from './tables.ts';
import { capitalised, isArtefact, kindColours } from './words.ts';

const [mostTracks, mostLevels] = [3, 12];
/** Scores beyond this many standard deviations get the strongest colour. */
const reach = 2.5;
/** Few enough shades for one path to hold all the cells of each. */
const shaded = (share: number) => Math.round(20 * Math.max(0, Math.min(1, share))) / 20;

interface Strip {
  label: string;
  height: number;
  /** Room above it. */
  gap: number;
  /** The colour of some neighbouring samples; undefined leaves them blank. */
  colourOf(samples: number[]): string | undefined;
  finding?: Finding;
  key?(frame: Frame): SVGSVGElement;
}

interface Track {
  column: Column;
  isMeasured: boolean;
}

/** Each finding's clearest clinical column, then each one's next. */
function tracksOf({ findings, clinical }: Findings): Track[] {
  const links = range(mostTracks).flatMap((place) => findings.flatMap(({ associations }) => associations[place] ?? []));
  return [...new Map(links.map(({ column, level }) => [column, level === null]))]
    .map(([name, isMeasured]) => ({ column: clinical.find((column) => column.name === name) as Column, isMeasured }))
    .filter(({ column, isMeasured }) => isMeasured || new Set(column.text).size <= mostLevels)
    .slice(0, mostTracks);
}

const levelsOf = ({ column, isMeasured }: Track) =>
  isMeasured ? [] : sort(new Set([...cellsOf(column)].flatMap((cell) => cell ?? [])), ascending).map(String);

function trackStrip(frame: Frame, track: Track, names: string[], colour: (level: string) => string): Strip {
  const { column, isMeasured } = track;
  const [label, cells] = [column.name, cellsOf(column)];
  const present = (samples: number[]) => samples.flatMap((sample) => cells[sample] ?? []);
  const all = present(range(cells.length));
  const strip = { label, height: 12, gap: 2 };
  if (isMeasured) {
    const [low = 0, high = 1] = extent(all, Number);
    const [share, shade] = [scaleLinear([low, high], [0, 1]), sequential(frame.theme)];
    return {
      ...strip,
      colourOf(samples) {
        const value = mean(present(samples), Number);
        return value === undefined ? undefined : shade(shaded(share(value)));
      },
      key: (part) => ramp(part, label, [number(low), number(high)], shade),
    };
  }
  const levels = levelsOf(track);
  return {
    ...strip,
    colourOf(samples) {
      const level = greatest(group(present(samples), String), ([, alike]) => alike.length)?.[0];
      return level === undefined ? undefined : colour(level);
    },
    key(part) {
      const key = legend(part, levels, colour, label);
      const samplesAt = (level: string) => names.filter((_, sample) => String(cells[sample]) === level);
      if (frame.select) {
        const entries = select(key).selectAll('g').data(levels).attr('cursor', 'pointer');
        entries.on('click', (_, level) => frame.select?.(samplesAt(level), level));
      }
      return key;
    },
  };
}

function drawStrip(
  svg: Canvas,
  frame: Frame,
  strip: Strip,
  written: string,
  columns: number[][],
  [left, top]: [number, number],
) {
  const { label, height, finding } = strip;
  const step = (frame.width - left - 8) / columns.length;
  const row = svg.append('g').attr('transform', `translate(${left},${top})`);
  const cells = row.append('g').attr('shape-rendering', 'crispEdges');
  const outlines = new Map<string, string>();
  const at = (column: number) => Math.round(100 * column * step) / 100;
  for (const [column, samples] of columns.entries()) {
    const colour = strip.colourOf(samples);
    const outline = `M${at(column)} 0H${at(column + 1)}v${height}H${at(column)}z`;
    if (colour) outlines.set(colour, (outlines.get(colour) ?? '') + outline);
  }
  for (const [colour, outline] of outlines) cells.append('path').attr('fill', colour).attr('d', outline);
  row
    .append('text')
    .attr('x', finding ? -16 : -8)
    .attr('y', height / 2 + 4)
    .attr('text-anchor', 'end')
    .attr('fill', finding && !isArtefact(finding) ? frame.theme.ink : frame.theme.muted)
    .call(writeLines, written);
  if (!finding) return;
  row.append('rect').attr('x', -10).attr('width', 5).attr('height', height).attr('fill', kindColours[finding.kind]);
  if (!frame.select) return;
  row
    .attr('cursor', 'pointer')
    .on('click', () => frame.select?.(finding.samples, finding.name))
    .append('title')
    .text(`${label}: click to select its ${counted(finding.samples.length, 'sample')}`);
}

function draw(frame: Frame, result: Findings): SVGSVGElement {
  const { width, theme, selected } = frame;
  const { findings, samples, order } = result;
  const scale = diverging(theme);
  const levelColour = frame.palette.of(tracksOf(result).flatMap(levelsOf));
  const tracks = tracksOf(result).map((track) => trackStrip(frame, track, samples, levelColour));
  const kinds = [...new Set(findings.map(({ kind }) => kind))];
  const kindColour = new Map(kinds.map((kind) => [capitalised(kind), kindColours[kind]]));
  const rampWidth = 300;
  const kindsWidth = width > 2.6 * rampWidth ? width - rampWidth : width;
  const across = Math.max(1, Math.min(tracks.length, Math.floor(width / 330)));
  const kindKey = legend({ ...frame, width: kindsWidth }, [...kindColour.keys()], (kind) => kindColour.get(kind) ?? '');
  const scoreKey = ramp({ ...frame, width: Math.min(width, rampWidth) }, 'Score', [`−${reach}`, `+${reach} SD`], scale);
  const trackKeys = tracks.flatMap(({ key }) => key?.({ ...frame, width: Math.floor(width / across) }) ?? []);
  const keys = [grid(frame, [scoreKey, kindKey], kindsWidth < width ? 2 : 1), grid(frame, trackKeys, across)];

  const fixed = 14 * tracks.length + 50 + keys.reduce((sum, key) => sum + Number(key.getAttribute('height')), 0);
  const names = findings.map(({ name }) => name);
  const rows = rowLabels(frame, names, { share: 0.45, step: 18, margins: fixed });
  const height = rows.rowHeight - 1;
  const strips: Strip[] = [
    ...tracks,
    ...findings.map(
      (finding, index): Strip => ({
        label: finding.name,
        height,
        gap: index === 0 || (isArtefact(finding) && !isArtefact(findings[index - 1] as Finding)) ? 7 : 1,
        colourOf: (some) => scale(shaded(0.5 + (mean(some, (sample) => finding.scores[sample]) ?? 0) / (2 * reach))),
        finding,
      }),
    ),
  ];
  if (selected.size > 0) {
    const colourOf = (some: number[]) =>
      some.some((each) => selected.has(samples[each] ?? '')) ? theme.ink : undefined;
    strips.push({ label: 'Selected', height: 8, gap: 4, colourOf });
  }

  const trackLabels = fitLabels(
    tracks.map(({ label }) => label),
    0.45 * width - 14,
  );
  const labels = [...trackLabels, ...rows.labels];
  const left = 8 + marginFor([...labels, 'Selected'], width);
  const count = Math.min(order.length, Math.floor(width - left - 8));
  const edge = (column: number) => Math.round((column * order.length) / count);
  const columns = range(count).map((column) => order.slice(edge(column), edge(column + 1)));
  const bottom = strips.reduce((sum, strip) => sum + strip.gap + strip.height, 0);
  const svg = canvas(frame, width, Math.ceil(bottom) + 24);
  let top = 0;
  for (const [index, strip] of strips.entries()) {
    drawStrip(svg, frame, strip, labels[index] ?? strip.label, columns, [left, top + strip.gap]);
    top += strip.gap + strip.height;
  }
  svg
    .append('text')
    .attr('x', (left + width) / 2)
    .attr('y', bottom + 16)
    .attr('text-anchor', 'middle')
    .attr('fill', theme.muted)
    .text(counted(samples.length, 'sample'));
  return stack(frame, svg.node() as SVGSVGElement, ...keys);
}

export const cohortMap = (result: Findings): Figure => ({
  name: 'cohort-map',
  title: 'What the cohort is made of',
  caption: `Each row is a finding and each column a sample, red where the sample fits the row's name.${tracksOf(result).length > 0 ? ' The clinical columns on top played no part in finding or ordering them.' : ''}`,
  draw: (frame) => draw(frame, result),
  table: () => patientTable(result),
});
