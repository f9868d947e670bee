import { describe, expect, test, vi } from 'vitest';
import { parseRecipe } from '../../web/api/recipes.ts';
import { from, Pipeline } from '../../web/engine/pipeline.ts';
import { useEngine } from './support/engine.js';

const engine = await useEngine({ threads: 1 });

function twoBranches() {
  const pipeline = new Pipeline(engine, () => undefined);
  const sliceOf = (id, genes) => ({ id, command: 'slice', inputs: { cohort: from('made', 'cohort'), genes } });
  const made = (values) => ({
    id: 'made',
    command: 'makeCohort',
    inputs: { genes: ['A', 'B'], samples: ['x'], values },
  });
  pipeline.set(made([[1], [2]]), sliceOf('a', ['A']), sliceOf('b', ['B']));
  return { pipeline, sliceOf, made };
}

describe('a pipeline', () => {
  test('finishes a step for one caller although the one that started it gives up', async () => {
    const { pipeline } = twoBranches();
    const [first, second] = [new AbortController(), new AbortController()];
    const given = [pipeline.result('a', first), pipeline.result('b', second)];
    first.abort();
    await expect(given[0]).rejects.toMatchObject({ kind: 'cancelled' });
    expect([...(await given[1]).values.values]).toEqual([2]);
    pipeline.remove('made');
  });

  test('reruns only what depends on a change, and frees what it replaces', async () => {
    const { pipeline, sliceOf, made } = twoBranches();
    const run = vi.spyOn(engine, 'run');
    const commandsFor = async (...ids) => {
      run.mockClear();
      for (const id of ids) await pipeline.result(id);
      return run.mock.calls.map(([command]) => command);
    };
    expect(await commandsFor('a', 'b')).toEqual(['makeCohort', 'slice', 'slice']);
    pipeline.set(sliceOf('b', ['A']));
    expect(await commandsFor('a', 'b')).toEqual(['slice']);
    pipeline.set(made([[5], [6]]));
    expect(pipeline.peek('a')).toBeUndefined();
    expect(await commandsFor('a')).toEqual(['makeCohort', 'slice']);
    expect([...pipeline.peek('a').values.values]).toEqual([5]);

    pipeline.remove('made');
    expect(pipeline.steps).toEqual([]);
    await expect.poll(async () => (await engine.memory()).heldObjects).toBe(0);
  });

  test('keeps the earlier result when a changed step fails', async () => {
    const { pipeline, made } = twoBranches();
    const before = await pipeline.result('made');
    pipeline.set(made([[1]]));
    await expect(pipeline.result('a')).rejects.toThrow('one row for each gene');
    pipeline.set(made([[1], [2]]));
    expect(pipeline.peek('made')).toBe(before);
    expect([...(await pipeline.result('b')).values.values]).toEqual([2]);
    pipeline.remove('made');
  });

  test.each([
    [from('nowhere', 'cohort'), 'no step called "nowhere"'],
    [from('loop', 'cohort'), 'depends on itself'],
    [from('made', 'constructor'), 'not a field'],
  ])('refuses the reference %o', async (cohort, cause) => {
    const { pipeline } = twoBranches();
    pipeline.set({ id: 'loop', command: 'slice', inputs: { cohort } });
    await expect(pipeline.result('loop')).rejects.toThrow(cause);
  });
});

const recipe = (fields) => JSON.stringify({ format: 'exprism-recipe', version: 1, files: [], steps: [], ...fields });

test.each([
  [recipe({}).slice(0, 30), 'damaged: it is not whole JSON'],
  ['[]', 'not an Exprism recipe'],
  [recipe({ version: 99 }), 'newer Exprism'],
  [recipe({ step: [] }), 'unknown field "step"'],
  [recipe({ seed: '1' }), '"seed" must be of type number'],
  [recipe({ files: [{ file: 'a', role: 'tumour' }] }), 'unknown role "tumour"'],
  [recipe({ steps: [{ id: 'a', command: 'constructor' }] }), 'unknown command'],
  [recipe({ steps: [{ id: 'prepared', command: 'slice' }] }), 'needs an id of its own'],
])('a faulty recipe is refused with its cause: %s', (text, cause) => {
  expect(() => parseRecipe(text)).toThrow(cause);
});
