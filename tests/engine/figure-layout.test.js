import { range } from 'd3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Palette } from '../../web/plot/colours.ts';
import { canvas, drawFitted, sizeOf } from '../../web/plot/drawing.ts';
import { sceneOf } from '../../web/plot/heatmap/scene.ts';
import { panels } from '../../web/plot/panels.ts';
import { fitLabels, textWidth } from '../../web/plot/text.ts';
import { arialWidth, faultsOf } from './support/figure-faults.js';
import { frameOf } from './support/gallery.js';

test("text is as wide as the font's file says", () => {
  for (const weight of ['normal', 'bold'])
    for (const text of ['HALLMARK_MYC_TARGETS_V1', 'TGF-β signalling, −log₁₀ p ≤ 0.05 → Größe'])
      expect(textWidth(text, 12, weight)).toBeCloseTo(arialWidth(text, 12, weight), 0);
  // Helvetica's published widths: W 944, i 222.
  expect(textWidth('Wi', 1000)).toBeCloseTo(1166);
});

test('names lose a shared start before anything else, and only if they must', () => {
  const names = ['HALLMARK_KRAS_SIGNALING_UP', 'HALLMARK_KRAS_SIGNALING_DN', 'HALLMARK_HYPOXIA'];
  expect(fitLabels(names, 300)).toEqual(names);
  expect(fitLabels(names, 150)).toEqual(['…KRAS_SIGNALING_UP', '…KRAS_SIGNALING_DN', '…HYPOXIA']);
  expect(fitLabels(names, 150, { lines: 2 })[0]).toBe('HALLMARK_KRAS_\nSIGNALING_UP');
});

test('labels fit, and different names never get the same one', () => {
  const word = fc.constantFrom('HALLMARK_', 'RESPONSE_', 'UP', 'DN', 'of the ', 'W', '1', '2', '乳', '𝛼', ' ');
  const names = fc.uniqueArray(fc.string({ unit: word, minLength: 1, maxLength: 9 }), { maxLength: 15 });
  const property = fc.property(names, fc.integer({ min: 50, max: 200 }), fc.constantFrom(1, 2), (all, width, lines) => {
    const labels = fitLabels(all, width, { lines });
    expect(new Set(labels).size).toBe(all.length);
    const tooLong = (label) =>
      label.split('\n').length > lines || label.split('\n').some((line) => textWidth(line) > width + 0.1);
    expect(labels.filter((label) => tooLong(label) || !label.isWellFormed())).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a figure that is given too little height gets the least that holds it', () => {
  const needing = (least) => ({
    title: 'Panel',
    draw: (frame) => canvas(frame, frame.width, Math.max(least, frame.height)).node(),
  });
  const figure = { draw: (frame) => panels(frame, [needing(300), needing(50)], 1000) };
  const { height } = sizeOf(drawFitted(figure, frameOf(85, 70)));
  const overflowAt = (given) => sizeOf(figure.draw({ ...frameOf(85), height: given })).height - given;
  expect(overflowAt(height)).toBeLessThanOrEqual(1);
  expect(overflowAt(height - 5)).toBeGreaterThan(1);
});

test("a heatmap's tracks share no colour, and keep those that their levels had elsewhere", () => {
  const look = { ...frameOf(85), palette: new Palette() };
  const levels = { ER: ['neg', 'pos'], grade: ['1', '2', '3'], subtype: ['Basal', 'Her2', 'LumA', 'LumB', 'Normal'] };
  const apart = Object.values(levels).flatMap((own) => own.map(look.palette.of(own)));
  const coloursIn = (tracks) => {
    const columns = {
      names: [],
      noun: 'sample',
      tracks: Object.entries(tracks).map(([name, text]) => ({ name, text })),
    };
    return sceneOf(look, { rows: { names: [], noun: 'gene' }, columns }).columns.tracks.flatMap(
      ({ colours }) => colours,
    );
  };
  expect(coloursIn(levels)).toEqual(apart);
  expect(new Set(coloursIn({ ...levels, site: range(14).map((site) => `Site ${site}`) })).size).toBe(24);
});

test('the search for faults finds each kind', () => {
  const svg = canvas(frameOf(85), 200, 100);
  const write = (text, x, y) => svg.append('text').attr('x', x).attr('y', y).text(text);
  write('At the edge', 150, 20);
  write('Level', 10, 50);
  write('Turned', 0, 0).attr('transform', 'translate(30,70) rotate(-90)');
  write('Small', 100, 50).attr('font-size', 7);
  write('KRAS…', 100, 90);
  expect(faultsOf(svg.node(), ['Level', 'KRAS_UP', 'KRAS_DN'])).toEqual([
    '"At the edge" is clipped',
    '"Small" is 7 px',
    '"Level" overlaps "Turned"',
    '"KRAS_DN" is missing',
  ]);
});
