import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { groupsIn } from '../../web/cli/group-files.ts';
import { jsonOf } from '../../web/cli/json.ts';
import { packLists, unpackLists } from '../../web/engine/shared-lists.ts';
import { useCli } from './support/cli.js';
import { useEngine } from './support/engine.js';
import { range, tableFrom } from './support/tables.js';

const engine = await useEngine({ threads: 1 });
const cli = useCli();

const follow = (count) => ({
  os_days: Array.from({ length: count }, (_, row) => 10 + ((row * 37) % 101) + (row < 40 ? 0 : 500)),
  os_event: Array.from({ length: count }, (_, row) => (row % 3 ? 1 : 0)),
});

describe('the population of a group', () => {
  test('is all that it is compared with', async () => {
    const group = { name: 'A', samples: range(0, 15) };
    const groups = [{ ...group, population: range(0, 40) }];
    const wide = await engine.run('survival', { clinical: await tableFrom(engine, follow(100)), groups });
    const alone = await engine.run('survival', { clinical: await tableFrom(engine, follow(40)), groups: [group] });
    expect(wide.n).toBe(40);
    expect(wide.groups).toEqual(alone.groups);
    expect(wide.notes.join()).toContain('60 samples');
  });

  test('leaves out samples of unknown status, and is held once', async () => {
    const clinical = await tableFrom(engine, { er: ['pos', 'neg', null, 'pos', 'neg'] });
    const { groups } = await engine.run('levels', { clinical }, { by: 'er' });
    expect(groups[0].population).toEqual(['s0', 's1', 's3', 's4']);
    expect(groups[1].population).toBe(groups[0].population);
  });
});

const names = fc.constantFrom([], ['a'], ['a', 'b', 'c'], ['c', 'd']);
const groupLists = fc.array(
  fc.record({ name: fc.string(), samples: names, genes: names, down: names, population: names, universe: names }),
  { minLength: 1, maxLength: 6 },
);

describe('groups as JSON', () => {
  test('are packed and unpacked without loss', () => {
    const survives = (groups) => {
      expect(unpackLists(JSON.parse(JSON.stringify(packLists({ groups }))))).toEqual({ groups });
    };
    fc.assert(fc.property(groupLists, survives), { seed: 1 });
  });

  test('are printed and read without loss, wherever a result holds them', async () => {
    const results = [(findings) => ({ findings }), (groups) => ({ partitions: [{ groups }] }), (groups) => groups];
    let files = 0;
    const survives = async (groups, resultOf) => {
      const name = cli.write(`${files++}.json`, [...jsonOf(resultOf(groups))].join(''));
      expect((await groupsIn(`${cli.folder}/${name}`)).groups).toEqual(groups);
    };
    await fc.assert(fc.asyncProperty(groupLists, fc.constantFrom(...results), survives), { seed: 1 });
  });

  test('print a shared list once', () => {
    const shared = { population: ['only once'], universe: [] };
    const text = [...jsonOf({ groups: range(0, 50).map((name) => ({ name, samples: [], ...shared })) })].join('');
    expect(text.match(/only once/g)).toHaveLength(1);
  });
});

test('a handle from another engine is refused', async () => {
  const other = await useEngine({ threads: 1 });
  const tiny = { genes: ['A'], samples: ['x'], values: [[1]] };
  await other.run('makeCohort', tiny);
  const { cohort } = await engine.run('makeCohort', tiny);
  await expect(other.run('slice', { cohort: { ...cohort, id: 1 } })).rejects.toThrow('another engine');
  await expect(other.release({ ...cohort, id: 1 })).rejects.toThrow('another engine');
  expect((await other.memory()).heldObjects).toBe(1);
});
