import { expect, test } from 'vitest';
import { warmUp } from '../../dist/node/node.js';
import { useEngine } from './support/engine.js';

const engine = await useEngine();
const held = async () => (await engine.memory()).heldObjects;

// The page ignores a failed rehearsal, so only this would notice one.
test('the rehearsal runs to its end and keeps nothing, nor does one that is stopped', async () => {
  await warmUp(engine);
  expect(await held()).toBe(0);

  const stopping = new AbortController();
  const onProgress = ({ stage }) => stage && stopping.abort();
  await expect(warmUp(engine, { signal: stopping.signal, onProgress })).rejects.toMatchObject({ kind: 'cancelled' });
  expect(await held()).toBe(0);
});
