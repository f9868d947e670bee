import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { timesIn } from '../../web/analyses/survival/times-field.ts';
import { withDefaults } from '../../web/engine/defaults.ts';
import { kebab } from '../../web/engine/names.ts';
import { Palette } from '../../web/plot/colours.ts';
import { sizeOf, textWidth } from '../../web/plot/drawing.ts';
import { lightTheme } from '../../web/plot/theme.ts';
import { useEngine } from './support/engine.js';
import { fromR, samples, simulatedInputs } from './support/outcomes.js';

const engine = await useEngine();
const inputs = await simulatedInputs(engine);
const presenters = import.meta.glob('../../web/analyses/*/presenters/*.ts', { import: 'presenter' });
const { document } = parseHTML('<html></html>');

async function presented(command, options, given) {
  const presenter = await Object.entries(presenters).find(([path]) => path.endsWith(`/${kebab(command)}.ts`))[1]();
  const run = {
    result: await engine.run(command, { ...inputs, ...given }, options),
    options: withDefaults(command, options),
  };
  return {
    summary: presenter.summary(run),
    figures: presenter.figures(run),
    methods: presenter.methods(run),
    tables: presenter.tables(run),
  };
}

const draw = (figure, ...millimetres) => {
  const [width, height] = millimetres.map((size) => size && Math.round((size * 96) / 25.4));
  return figure.draw({ width, height, document, theme: lightTheme, palette: new Palette(), selected: new Set() });
};

/** Of the upright text of hand-drawn panels, each in its own panel's coordinates. */
function boxesIn(panel) {
  return [...panel.querySelectorAll('text:not([transform])')].map((text) => {
    const width = textWidth(text.textContent);
    const left =
      Number(text.getAttribute('x')) - width * { start: 0, middle: 0.5, end: 1 }[text.getAttribute('text-anchor')];
    return { words: text.textContent, left, right: left + width, y: Number(text.getAttribute('y')) };
  });
}

function expectLegible(svg, wanted) {
  const panels = svg.querySelector('svg') ? [...svg.querySelectorAll('svg')] : [svg];
  for (const panel of panels) {
    const boxes = boxesIn(panel);
    const { width, height } = sizeOf(panel);
    expect(boxes.filter(({ left, right, y }) => left < 0 || right > width || y < 9 || y > height)).toEqual([]);
    const meets = (a, b) => a !== b && Math.abs(a.y - b.y) < 11 && a.left < b.right && b.left < a.right;
    expect(boxes.filter((a) => boxes.some((b) => meets(a, b)))).toEqual([]);
  }
  const words = panels
    .flatMap(boxesIn)
    .map((box) => box.words)
    .join(' ');
  for (const part of wanted) expect(words).toContain(part);
}

const overlapping = [0, 20, 40, 60].map((from) => ({
  name: `Interferon response, set ${from}`,
  samples: samples.slice(from, from + 50),
}));
const curves = await presented('survival', { by: 'MKI67', cut: 'tertiles' });
const panels = await presented('survival', {}, { groups: overlapping });
const model = await presented('cox', { by: 'MKI67', covariates: ['age', 'centre'], interactions: ['arm'] });

describe.each([[85], [85, 70], [114, 90], [180], [180, 120]])('at %d by %d mm', (...size) => {
  test('curves keep their names, numbers at risk, p and n', () => {
    expectLegible(draw(curves.figures[0], ...size), ['by MKI67', '< MKI67 ≤', ' 47 ', 'per SD', 'p = ', 'n = 140']);
    expectLegible(draw(panels.figures[0], ...size), [
      ...overlapping.map(({ name }) => name),
      'Rest',
      ' 90 ',
      'FDR',
      'n = 140',
    ]);
  });

  test('forest plots keep their names, p and n', () => {
    expectLegible(draw(model.figures[0], ...size), ['MKI67, per SD', 'centre', ' / 140', ' p ']);
    expectLegible(draw(model.figures[1], ...size), ['arm: interaction p', 'drug']);
    expectLegible(draw(panels.figures[1], ...size), [overlapping[0].name, ' / 50']);
  });
});

test('four panels fit 180 by 120 mm', () => {
  expect(sizeOf(draw(panels.figures[0], 180, 120))).toEqual({ width: 680, height: 454 });
});

test.each([
  ['response', { by: 'MKI67 + AURKA', interactions: ['arm'] }],
  ['screen', {}],
  ['risk', { response: 'recist' }],
  ['relate', { x: 'age', y: 'ESR1' }],
  ['relate', { x: 'arm', y: 'ESR1' }],
  ['relate', { x: 'arm', y: 'grade' }],
  ['baseline', { by: 'arm' }],
])('%s is told and drawn without a gap: %j', async (command, options) => {
  const { summary, methods, figures, tables } = await presented(command, options);
  const drawn = figures.map((figure) => draw(figure, 85).outerHTML);
  expect([summary, methods, ...drawn].join()).not.toMatch(/undefined|NaN|null/);
  for (const { columns, rows } of tables) expect(rows.filter((row) => row.length !== columns.length)).toEqual([]);
});

test('a finding credits the groups only with what they add, and admits separation', async () => {
  const { summary } = await presented('cox', { by: 'centre', covariates: ['MKI67', 'age'] });
  expect(summary).toMatch(/^centre adds nothing clear to MKI67 and age/);
  const spared = { name: 'Spared', samples: samples.filter((_, row) => !fromR.clinical.os_event[row]).slice(0, 5) };
  expect((await presented('cox', {}, { groups: [spared] })).summary).toContain('The model is separated');
});

test('a thousands separator does not part two times', () => {
  expect(['1,826', '5, 10', '365,730', '2.5'].map(timesIn)).toEqual([[1826], [5, 10], [365, 730], [2.5]]);
});
