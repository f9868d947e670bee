import * as fc from 'fast-check';
import { decode } from 'fast-png';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { fitted, zoomed } from '../../web/analyses/heatmap/spans.ts';
import { groupHeatmap, loadGroupCells } from '../../web/analyses/kit/cohort-heatmap.ts';
import { Palette } from '../../web/plot/colours.ts';
import { svgText } from '../../web/plot/figure.ts';
import { heatmapFigure } from '../../web/plot/heatmap/figure.ts';
import { AxisScale } from '../../web/plot/heatmap/layout.ts';
import { binOf } from '../../web/plot/heatmap/tiles.ts';
import { lightTheme } from '../../web/plot/theme.ts';
import { useEngine } from './support/engine.js';

const engine = await useEngine();
const { document } = parseHTML('<html></html>');
const frame = () => ({ width: 500, document, theme: lightTheme, palette: new Palette(), selected: new Set() });

test('the embedded image holds each cell in its place, with gaps and missing values', () => {
  const figure = heatmapFigure({
    name: 'test',
    title: 'Test',
    values: { rows: 2, columns: 2, values: Float32Array.of(-9, 0, Number.NaN, 1) },
    rows: { names: ['<b>&', 'second'], noun: 'gene', order: [1, 0] },
    columns: {
      names: ['a', 'b'],
      noun: 'sample',
      blocks: [
        { name: 'Left', size: 1 },
        { name: 'Right', size: 1 },
      ],
    },
    colours: { label: 'Value', low: -1, high: 1 },
  });
  const svg = figure.draw(frame());
  const [image, ...others] = svg.querySelectorAll('image');
  const { width, height, data, palette } = decode(Buffer.from(image.getAttribute('href').split(',')[1], 'base64'));
  const colourAt = (x, y) => palette[data[Math.floor(y * height) * width + Math.floor(x * width)]];
  expect(others).toEqual([]);
  expect([colourAt(0.25, 0.25), colourAt(0.75, 0.25)]).toEqual([
    [0x9a, 0xa1, 0xad],
    [0xa5, 0x0f, 0x2b],
  ]);
  expect([colourAt(0.25, 0.75), colourAt(0.75, 0.75)]).toEqual([
    [0x1c, 0x4f, 0x96],
    [0xf7, 0xf7, 0xf7],
  ]);
  expect(colourAt(0.5, 0.25)).toEqual([255, 255, 255]);
  expect(svgText(svg)).toContain('&lt;b&gt;&amp;');
  expect(figure.table().rows).toEqual([
    ['second', Number.NaN, 1],
    ['<b>&', -9, 0],
  ]);
});

test('every row is found where it is drawn, and zooming keeps a point still', () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 3000 }), { minLength: 1, maxLength: 8 });
  const share = fc.double({ min: 0, max: 0.999, noNaN: true });
  const holds = (blockSizes, where, factor) => {
    let end = 0;
    const blocks = blockSizes.map((size) => {
      end += size;
      return { from: end - size, to: end };
    });
    const scaleOf = (span) => new AxisScale(blocks, 40, 600, span);
    const whole = { from: 0, to: 1 };
    const row = Math.floor(where * end);
    expect(scaleOf(whole).before(end)).toBeCloseTo(640, 6);
    expect(scaleOf(whole).indexAt(scaleOf(whole).at(row + 0.5))).toBe(row);

    const pixel = 40 + 600 * where;
    const { from, to } = zoomed(whole, scaleOf(whole), factor, pixel);
    expect(from + where * (to - from)).toBeCloseTo(where, 9);

    const closest = scaleOf(fitted(whole, scaleOf(whole), { from: row, to: row + 1 }));
    expect(closest.visible.from).toBeLessThanOrEqual(row);
    expect(closest.visible.to).toBeGreaterThan(row);
    expect(closest.size).toBeGreaterThan(20);
  };
  fc.assert(fc.property(sizes, share, fc.integer({ min: 1, max: 500 }), holds), { seed: 1 });
});

test('the page and the core agree on which bin a sample falls in', async () => {
  const samples = Array.from({ length: 23 }, (_, index) => `s${index}`);
  const { cohort } = await engine.run('makeCohort', { genes: ['g'], samples, values: [[...samples.keys()]] });
  const { cells } = await engine.run('heatmap', { cohort }, { scaling: 'none', sampleOrder: 'given' });
  for (let bins = 1; bins <= 19; bins++) {
    const columns = { from: 3, to: 22, bins };
    const { values } = await engine.run('heatmapTile', { cells, rows: { from: 0, to: 1, bins: 1 }, columns });
    const members = (bin) => [...samples.keys()].slice(3, 22).filter((index) => binOf(columns, index) === bin);
    expect([...values.values]).toEqual(
      Array.from({ length: bins }, (_, bin) => (members(bin)[0] + members(bin).at(-1)) / 2),
    );
  }
});

test("a group's heatmap puts its samples first, and leaves nothing in the engine", async () => {
  const { cohort, truth } = await engine.run('simulate', {}, { samples: 80, genes: 600 });
  const [group] = truth.contexts;
  const before = await engine.memory();
  const { columns, rows } = groupHeatmap(group, await loadGroupCells(engine, cohort, group, 5)).table();
  expect(rows.map(([gene]) => gene)).toEqual(group.genes.slice(0, 5));
  expect(columns.slice(1, group.samples.length + 1).sort()).toEqual(group.samples.toSorted());
  expect((await engine.memory()).heldObjects).toBe(before.heldObjects);
});
