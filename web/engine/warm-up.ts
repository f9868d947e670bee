// A browser runs each function of the module slowly until it has seen it work hard. A rehearsal lets it see that.
import { type BuiltInName, builtIns } from './builtins.ts';
import type { CommandName, Control, Engine } from './engine.ts';
import { exampleFiles } from './examples.ts';
import { loadData } from './load-data.ts';

/** Quick analyses are repeated, since one run of so small a cohort is too little work to be noticed. */
const repeats = 4;

/** Runs the common analyses on a small simulated cohort, in the order in which a user meets them, and keeps nothing. */
export async function warmUp(engine: Engine, control: Control = {}): Promise<void> {
  const held: unknown[] = [];
  const hold = <Value>(value: Value) => {
    held.push(value);
    return value;
  };
  const builtIn = async (name: BuiltInName) =>
    hold(await engine.read(await engine.shipped(builtIns[name].shipped), {}, control)).geneSets;
  try {
    const files = await exampleFiles(engine, { genes: 3000, samples: 200 }, control);
    const ofRole = (wanted: string) => files.filter(({ role }) => role === wanted).map(({ file }) => file);
    const sources = { expression: ofRole('expression'), clinical: ofRole('clinical') };
    const { cohort } = hold(await loadData(engine, sources, {}, control));
    const hallmarkSets = await builtIn('msigdb-hallmark');
    const { findings: groups } = await engine.run('findings', { cohort, hallmarkSets }, {}, control);
    // Outcomes are so cheap that they need many patients.
    const { clinical } = hold(await engine.run('simulate', {}, { genes: 100, samples: 3000 }, control));
    const geneSets = await builtIn('go-bp');
    const quick: [CommandName, object, object?][] = [
      ['quality', { cohort }],
      ['decompose', { cohort, geneSets: hallmarkSets }],
      ['markers', { cohort }, { by: 'er' }],
      ['enrich', { cohort, groups, geneSets }],
      ['enrich', { cohort, geneSets }, { by: 'er', method: 'camera' }],
      ['survival', { clinical }, { by: 'subtype' }],
      ['cox', { clinical }, { covariates: ['age', 'subtype'] }],
      ['heatmap', { cohort }],
    ];
    for (const [command, inputs, options] of quick) {
      for (let run = 0; run < repeats; run++)
        await engine.release(await engine.run(command, inputs as never, options as never, control));
    }
  } finally {
    await engine.release(held);
  }
}
