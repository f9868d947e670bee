import { expect, test } from 'vitest';
import fromR from '../reference/stats/tests.json' with { type: 'json' };
import { useEngine } from './support/engine.js';
import { expectLike, range, tableFrom } from './support/tables.js';

const engine = await useEngine();
/** 9 shared by sets of 10 and 12 among 40. */
const [worked] = fromR.hypergeometric;

const associate = async (columns, options, groups) =>
  engine.run('associate', { clinical: await tableFrom(engine, columns), groups }, options);

test('tests levels, leaves out missing values, and adjusts over all tests', async () => {
  const ER = [...Array(12).fill('pos'), ...Array(28).fill('neg'), null, null];
  const groups = [{ name: 'g', samples: [...range(3, 13), 's40'] }];
  const { columns, tests, features } = await associate(
    { ER, note: range(0, 42, 'text'), same: ER.map(() => 1) },
    {},
    groups,
  );
  expect(tests).toBe(3);
  const levels = [{ count: 1 }, { count: 9, expected: 3, p: worked.atLeast, q: 1.5 * worked.atLeast }];
  expectLike(columns, [{ name: 'ER', n: 40, p: null, groups: [{ n: 10, p: worked.twoSided, levels }] }]);
  expect(features).toMatchObject([{ column: 'ER', high: 'pos', low: 'neg', states: [1] }]);
});

test('compares disjoint groups all at once, by a cross-table or by ranks', async () => {
  const { counts, chiSquaredP } = fromR.crossTables[3];
  const cells = counts.flatMap((row, arm) => row.flatMap((count, grade) => Array(count).fill([arm, grade])));
  const table = await associate(
    { arm: cells.map(([arm]) => arm), grade: cells.map(([, grade]) => grade) },
    { by: 'arm' },
  );
  expectLike(table.columns, [{ name: 'grade', p: chiSquaredP }]);

  const { values, wilcoxon, kruskal } = fromR.ranks[3];
  const [age] = (await associate({ arm: values.map((_, row) => row % 3), age: values }, { by: 'arm' })).columns;
  expectLike([age.p, age.groups[0].p], [kruskal, wilcoxon]);
});

test('clusters groups with like patterns together, and leaves outcomes alone', async () => {
  const sides = (first, second) => range(0, 60).map((_, row) => (row < 30 ? first : second));
  const columns = { ER: sides('pos', 'neg'), PR: sides('pos', 'neg'), os_days: sides(9, 99), os_event: sides(1, 0) };
  const groups = [0, 30, 5, 35].map((from) => ({ name: `from ${from}`, samples: range(from, from + 20) }));
  const { features, groupTree, overlapping } = await associate(columns, {}, groups);
  expect(overlapping).toBe(true);
  expect(features.map(({ states }) => states)).toEqual([
    [1, -1, 1, -1],
    [1, -1, 1, -1],
  ]);
  expect(groupTree.heights).toEqual([0, 0, 1]);
});

test('agreement gathers the groups that coincide, and not those that are merely large', async () => {
  const clinical = await tableFrom(engine, { ER: range(0, 40).map((_, row) => (row < 11 ? 'neg' : 'pos')) });
  const groupings = [
    {
      name: 'biclusters',
      groups: [
        { name: 'B1', samples: range(0, 12) },
        { name: 'most', samples: range(0, 36) },
      ],
    },
    {
      name: 'contexts',
      groups: [
        { name: 'C1', samples: range(3, 13) },
        { name: 'most', samples: range(4, 40) },
      ],
    },
  ];
  const { groups, matches, consensus } = await engine.run('agreement', { clinical, groupings }, { columns: ['ER'] });
  expectLike(
    matches.find(({ first, second }) => first === 0 && second === 2),
    { shared: 9, jaccard: 9 / 13, p: worked.atLeast },
  );
  expect(consensus[0].groups.map((index) => groups[index].name)).toEqual(['B1', 'C1', 'neg']);
  expect(consensus[0].samples).toEqual(range(0, 12));
  expect(consensus.some((each) => each.groups.includes(1) && each.groups.includes(3))).toBe(false);
});

test('each group is tested within its own population, and says how many it was tested among', async () => {
  const ER = [...Array(12).fill('pos'), ...Array(28).fill('neg'), ...Array(60).fill('pos')];
  const age = ER.map((_, row) => row + 0.5);
  const part = { name: 'part', samples: range(3, 13), population: range(0, 40) };
  const groups = [part, { name: 'other', samples: range(50, 70) }];
  const { columns } = await associate({ ER, age }, {}, groups);
  expectLike(columns[0], {
    p: null,
    groups: [
      { n: 10, rest: 30, p: worked.twoSided },
      { n: 20, rest: 80 },
    ],
  });
  const alone = await associate({ age: age.slice(0, 40) }, {}, [part]);
  expectLike(columns[1].groups[0], { p: alone.columns[0].groups[0].p, shift: alone.columns[0].groups[0].shift });

  const groupings = [part, { name: 'pos', samples: [...range(0, 12), ...range(40, 100)] }].map((group) => ({
    name: group.name,
    groups: [group],
  }));
  const { matches } = await engine.run('agreement', { clinical: await tableFrom(engine, { ER }), groupings });
  expectLike(matches, [{ shared: 9, p: worked.atLeast }]);
});

test('a patient with two samples counts once, except in a column that tells them apart', async () => {
  const twice = (items) => items.flatMap((item) => [item, item]);
  const ER = twice([...Array(12).fill('pos'), ...Array(28).fill('neg')]);
  const region = ER.map((_, row) => (row % 2 ? 'edge' : 'core'));
  const groups = [{ name: 'g', samples: range(6, 26) }];
  const { columns } = await associate(
    { patient: twice(range(0, 40, 'P')), ER, region },
    { columns: ['ER', 'region'] },
    groups,
  );
  expectLike(columns, [{ n: 40, groups: [{ n: 10, p: worked.twoSided }] }, { n: 80 }]);
});

test('the estimate that stands in for the exact test among many groups is close to it', async () => {
  const site = range(0, 400).map((_, row) => `site ${Math.floor(30 * (row / 400) ** 2)}`);
  const groups = range(0, 21).map((name, index) => ({
    name,
    samples: range(0, 12).map((_, i) => `s${index + i * (20 + (index % 9))}`),
  }));
  const many = (await associate({ site }, {}, groups)).columns[0].groups.slice(0, 4);
  const few = (await associate({ site }, {}, groups.slice(0, 4))).columns[0].groups;
  for (const [index, exact] of few.entries()) {
    expect([exact.table.method, many[index].table.method]).toEqual(['fisher', 'fisher-sampled']);
    expect(Math.abs(many[index].p / exact.p - 1)).toBeLessThan(0.2);
  }
});
