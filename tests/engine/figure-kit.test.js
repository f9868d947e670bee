import { tsvParseRows } from 'd3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Palette } from '../../web/plot/colours.ts';
import { tsvText } from '../../web/plot/table.ts';
import { number, pValue } from '../../web/plot/words.ts';

const rowsOf = (rows) => tsvParseRows(tsvText({ name: 't', title: 't', columns: ['a', 'b'], rows })).slice(1);

test('a downloaded table keeps every digit and every name, and starts no formula', () => {
  const name = fc.string({ unit: fc.constantFrom(...'aé=+-@1"\t\n <') });
  const property = fc.property(name, fc.double({ noNaN: true }), (text, value) => {
    const [[savedText, savedValue]] = rowsOf([[text, value]]);
    expect(savedText.replace(/^'/, '')).toBe(text);
    expect(Number(savedValue) === value).toBe(true);
    expect(/^\s*[=+\-@]/.test(savedText) && Number.isNaN(Number(savedText))).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(rowsOf([['=1+1', null]])).toEqual([["'=1+1", 'NA']]);
});

test('groups keep their colour, and differ from those beside them', () => {
  const palette = new Palette();
  const subtype = palette.of(['Basal', 'LumA', 'LumB']);
  expect(palette.of(['LumB'])('LumB')).toBe(subtype('LumB'));
  palette.of(['pos', 'neg']);
  const mixed = ['Basal', 'pos', 'LumA', 'neg'];
  expect(new Set(mixed.map(palette.of(mixed))).size).toBe(4);
});

test('numbers are written as people read them', () => {
  expect([1234567, 0.012345, 2e-7, -0, null].map(number)).toEqual(['1,234,567', '0.0123', '2.0e-7', '0', '–']);
  expect([0.00406448, 3.2e-12, 0].map(pValue)).toEqual(['0.0041', '3.2e-12', '<1e-300']);
});
