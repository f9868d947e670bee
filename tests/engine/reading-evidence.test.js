// What the reader works out from the values themselves, and further layouts of public tools.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadData } from '../../web/engine/load-data.ts';
import { createEngine } from '../../web/engine/node.ts';
import { useEngine } from './support/engine.js';
import { countOf, lines, symbols } from './support/files.js';
import { isofox, matrices, truth } from './support/public-layouts.js';

const engine = await useEngine({ threads: 1 });
const fileOf = (content, name = 'data.txt') => (content instanceof File ? content : new File([content], name));
const read = (content, options, name) => engine.read(fileOf(content, name), options);
const questionOf = (running) =>
  running.then(
    () => undefined,
    (error) => error.question ?? Promise.reject(error),
  );
async function shown({ cohort }) {
  const { values, ...rest } = await engine.run('inspect', { cohort }, { values: true });
  return { ...rest, values: [...values.values] };
}
const loaded = async (sources) => shown(await loadData(engine, sources, { preparation: { log: false } }));
const uniform = (a, b) => (Math.abs(Math.sin(a * 12.9898 + b * 78.233)) * 43758.5453) % 1;

describe('the same counts, as further tools write them', () => {
  test.each(Object.keys(matrices))('%s', async (name) => {
    const [matrix, map] = [matrices[name]].flat();
    if (map) expect((await read(map)).role).toBe('probeMap');
    expect(
      await loaded({ expression: fileOf(matrix), ...(map && { probeMap: fileOf(map, 'map.txt') }) }),
    ).toMatchObject(truth);
  });

  test('files with the same unknown columns are asked about', async () => {
    const { answers } = await questionOf(read(isofox));
    const { options } = answers.find(({ label }) => label.includes('AdjTPM'));
    expect(await shown(await read(isofox, options))).toMatchObject(truth);
  });
});

test('merged files of probes each use their own column of symbols', async () => {
  const study = (probe, names) =>
    fileOf(
      lines([
        ['probe', 'Gene Symbol', ...names],
        ...symbols.map((symbol, gene) => [
          probe(gene),
          symbol,
          ...names.map((name) => countOf(gene, name.charCodeAt(0))),
        ]),
      ]),
      `${names[0]}.tsv`,
    );
  const { genes, samples } = await loaded({
    expression: [
      study((gene) => `${200000 + gene}_at`, ['A1', 'B1']),
      study((gene) => `ILMN_${13400 + gene}`, ['C1', 'D1']),
    ],
  });
  expect([genes, samples.length]).toEqual([symbols, 4]);
});

describe('the base of logarithms', () => {
  const samples = Array.from({ length: 8 }, (_, sample) => sample);
  const levels = Array.from({ length: 600 }, (_, gene) =>
    samples.map(
      (sample) =>
        2 ** (13 * uniform(gene, 0.5) ** 2 + (0.5 + 4 * uniform(gene, 0.7)) * (uniform(gene, sample + 1) - 0.5)),
    ),
  );
  const counts = levels.map((row) => row.map(Math.floor));
  const perMillion = (rows) => {
    const totals = samples.map((sample) => rows.reduce((sum, row) => sum + row[sample], 0));
    return rows.map((row) => row.map((value, sample) => (1e6 * value) / totals[sample]));
  };
  const logarithms = { log: Math.log2, ln: Math.log, log10: Math.log10 };
  const text = (rows, scale, decimals = 4, name = (gene) => `G${gene}`) =>
    lines([
      ['gene', ...samples.map((sample) => `S${sample}`)],
      ...rows.map((row, gene) => [name(gene), ...row.map((value) => logarithms[scale](1 + value).toFixed(decimals))]),
    ]);

  test.each([
    ['counts, to two decimals', counts, 2],
    ['counts per million', perMillion(counts), 5],
    ['TPM', perMillion(levels), 3],
  ])('shows in %s', async (_, rows, decimals) => {
    for (const scale of Object.keys(logarithms)) {
      const contents = await read(text(rows, scale, decimals));
      expect(contents.used.scale).toBe(scale);
      expect((await shown(contents)).values[9]).toBeCloseTo(Math.log2(1 + rows[1][1]), 1);
    }
  });

  test('is not asked for in the built-in cohort, whose samples are standardised', async () => {
    expect((await engine.read(await engine.shipped('golub-expression.tsv.gz'))).used.scale).toBe('log');
  });

  test('is asked for where real genes stay too low for base 2', async () => {
    const probe = (gene) => `${200000 + gene}_at`;
    expect((await read(text(levels, 'log', 4, probe))).used.scale).toBe('log');
    for (const scale of ['ln', 'log10'])
      expect((await questionOf(read(text(levels, scale, 4, probe)))).answers[0].options).toEqual({ scale });
  });

  test("is settled by the file's words together with its range, and not by its words alone", async () => {
    const probe = (gene) => `${200000 + gene}_at`;
    expect((await read(text(levels, 'ln', 4, probe), {}, 'log1p.tsv')).used.scale).toBe('ln');
    expect((await read(`# log10 intensities\n${text(levels, 'log10', 4, probe)}`)).used.scale).toBe('log10');
    expect((await read(text(levels, 'log'), {}, 'log10.tsv')).used.scale).toBe('log');
    expect((await questionOf(read(text(levels, 'ln'), {}, 'log1p.tsv'))).text).toContain('speaks of natural');
  });
});

describe('a status whose codes only custom explains', () => {
  const table = async (heading, codes, more = () => []) => {
    const rows = Array.from({ length: 80 }, (_, patient) => {
      const [death, end] = [-50 * Math.log(uniform(patient, 1)), 30 + 40 * uniform(patient, 2)];
      return [`P${patient}`, Math.min(death, end).toFixed(1), codes[death < end ? 0 : 1], ...more(death < end)];
    });
    const header = ['patient', 'months', heading, ...more(true).map(() => 'cause of death')];
    return { clinical: (await read(lines([header, ...rows]))).table };
  };

  test.each([
    ['status', [1, 0]],
    ['status', [2, 1]],
    ['vital_status', [1, 0]],
    ['CNSR', [0, 1]],
  ])('%s as %j stands, and is asked about the other way round', async (heading, codes) => {
    const { events } = await engine.run('survival', await table(heading, codes));
    const reversed = await table(heading, codes.toReversed());
    const { text, answers } = await questionOf(engine.run('survival', reversed));
    expect(text).toContain('as survivors do');
    const { options } = answers.find(({ options }) => options.eventValues[0] === String(codes[1]));
    expect((await engine.run('survival', reversed, options)).events).toBe(events);
  });

  test('is asked about if nine in ten had the event in a slow disease, but not in a fast one', async () => {
    const withTimesUpTo = async (months) => {
      const rows = Array.from({ length: 80 }, (_, i) => [
        `P${i}`,
        ((months * (i + 1)) / 80).toFixed(1),
        i % 10 === 5 ? 0 : 1,
      ]);
      return { clinical: (await read(lines([['patient', 'months', 'status'], ...rows]))).table };
    };
    expect((await engine.run('survival', await withTimesUpTo(24))).events).toBe(72);
    expect((await questionOf(engine.run('survival', await withTimesUpTo(72)))).text).toContain('90% of the patients');
  });

  test('is held against the causes of death', async () => {
    const inputs = await table('status', [0, 1], (dead) => [dead ? 'cancer' : '']);
    expect((await questionOf(engine.run('survival', inputs))).text).toContain('By cause of death');
  });
});

test('numbers of any spelling, in long rows, are read to the bit', async () => {
  const cell = fc.oneof(
    { weight: 12, arbitrary: fc.stringMatching(/^-?\d{1,5}\.\d{1,5}$/) },
    { weight: 4, arbitrary: fc.stringMatching(/^-?\d{1,9}$/) },
    fc.stringMatching(/^-?(\.\d{1,7}|\d{1,7}\.|\d\.\d{0,2}[eE]-?\d|\d\.\d{12})$/),
    fc.constantFrom('', 'NA', 'NaN', '-', '.', '+1.5', ' 2.5', '"3"'),
  );
  const asGiven = { as: 'matrix', scale: 'log', asWritten: true, straySamples: 'keep-all', headerRow: 1 };
  const rowOf = (cells) =>
    lines([
      ['gene', ...cells.map((_, sample) => `S${sample}`)],
      ['TP53', ...cells.map(() => 1)],
      ['ESR1', ...cells],
    ]);
  const property = fc.asyncProperty(fc.array(cell, { minLength: 30, maxLength: 400, size: 'max' }), async (cells) => {
    const { values } = await shown(
      await read(rowOf(cells), { ...asGiven, decimalMark: 'point', annotationColumns: [] }),
    );
    expect(values.slice(cells.length)).toEqual(
      cells.map((text) => Math.fround(Number.parseFloat(text.replace('"', '')))),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
  for (const word of ['1.2.3', '1-2', '--1', '1x', '1:5', '1/2']) {
    const cells = Array.from({ length: 60 }, (_, sample) => (sample === 21 ? word : '1.25'));
    await expect(read(rowOf(cells), { ...asGiven, annotationColumns: [] })).rejects.toThrow('"S21" is not a number');
  }
});

test('a table is read alike whether or not the gene directory has been loaded', async () => {
  const map = fileOf(lines([['spot', 'label'], ...symbols.map((symbol, gene) => [`x${gene}`, symbol])]));
  const fresh = await createEngine({ threads: 1 });
  const { role, preview } = await fresh.read(map, { as: 'table' });
  fresh.close();
  expect(await read(map, { as: 'table' })).toMatchObject({ role, preview });
  expect(role).toBe('probeMap');
});
