// Times one job on one engine. The same code runs in Node and in the browser.

/** A warm time, Exprism's or a peer's, is the fastest of so many runs within so many seconds. */
export const timing = { repeats: 15, budget: 1.5 };

export async function measure(job, engine, files, { firstOnly = false } = {}) {
  const read = async (name, options) => {
    const contents = await engine.read(files[name], options);
    return contents.cohort ?? contents.geneSets ?? contents.table;
  };
  const context = { engine, files, read };
  Object.assign(context, await job.prepare?.(context));

  const repeats = firstOnly ? 1 : (job.repeats ?? timing.repeats);
  const times = [];
  let result;
  do {
    await engine.release(result);
    const start = performance.now();
    result = await job.run(context);
    times.push((performance.now() - start) / 1000);
  } while (times.length < repeats && times.reduce((a, b) => a + b) < timing.budget);

  const { heapBytes } = await engine.memory();
  const answer = await job.answer?.(result, context);
  return {
    first: times[0],
    seconds: Math.min(...times),
    runs: times.length,
    bytes: job.inPage ? answer?.bytes : heapBytes,
    answer,
  };
}
